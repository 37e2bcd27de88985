# Things that people love in particular. A fan of Frozen is not a fan of all Disney, so each stays in
# the profile under its own name, and its `interest` only fills the set.
# An entry is "English name | Spanish name | other words, for people and for shops".
brands:
  - for_children: true
    names:
      - Peppa Pig | | peppa
      - Bluey
      - Sesame Street | Barrio Sésamo | plaza sésamo, cookie monster, big bird
      - Elmo
      - CoComelon
      - Baby Shark
      - Pocoyo | Pocoyó
      - Daniel Tiger
      - Curious George | Jorge el Curioso
      - Paddington
      - Peter Rabbit
      - Gruffalo | Grúfalo
      - Dora the Explorer | Dora la Exploradora
      - Masha and the Bear | Masha y el Oso
      - Minions | | despicable me
      - SpongeBob | Bob Esponja | sponge bob
      - Scooby-Doo | | scooby
      - Trolls
      - Shopkins
      - Beyblade
      - Bakugan
      - Nerf | | nerf guns, pistolas nerf
      - Playmobil
      - WWE
  - names:
      - Hello Kitty | | sanrio, kuromi, cinnamoroll
      - Snoopy | | charlie brown
      - Pusheen
  - interest: toy vehicles
    for_children: true
    names:
      - Paw Patrol | Patrulla Canina
      - Hot Wheels | | hotwheels
      - Lightning McQueen | Rayo McQueen | mcqueen, pixar cars, disney cars, cars the movie, cars movie
  - interest: trains
    for_children: true
    names: ["Thomas the Tank Engine | Thomas y sus amigos | thomas and friends, thomas & friends, thomas the train"]
  - interest: dolls
    for_children: true
    names:
      - Barbie | | barbis
      - LOL Surprise | | l.o.l. surprise, lol dolls, muñecas lol, las lol
      - Polly Pocket
      - Gabby's Dollhouse | La casa de muñecas de Gabby
      - Monster High
      - Sylvanian Families | | calico critters
  - interest: unicorns
    for_children: true
    names: [My Little Pony | Mi pequeño pony]
  - interest: disney
    for_children: true
    names:
      - Frozen | | elsa, elsa and anna, anna and elsa, elsa y anna, olaf, arendelle
      - Moana | Vaiana
      - Encanto | | mirabel
  - interest: princesses
    for_children: true
    names: [Rapunzel, Cinderella | Cenicienta]
  - interest: disney
    names:
      - Mickey Mouse | | mickey, ratón mickey
      - Minnie Mouse | | minnie
      - Stitch | | lilo and stitch, lilo & stitch, lilo y stitch
      - Toy Story | | buzz lightyear
      - Lion King | El rey león | simba
      - Winnie the Pooh | | eeyore, tigger
  - interest: superheroes
    names:
      - Spider-Man | | spiderman, spidey, spidey and his amazing friends, hombre araña, miles morales
      - Batman | | batmobile
      - Superman
      - Wonder Woman | | mujer maravilla
      - Iron Man
      - Hulk
      - Captain America | Capitán América
      - Black Panther
      - Deadpool
  - interest: superheroes
    for_children: true
    names:
      - Ninja Turtles | Tortugas Ninja | tmnt
      - Power Rangers
      - PJ Masks
      - Miraculous Ladybug
  - interest: comics
    for_children: true
    names: [Dog Man | Policán, Captain Underpants | Capitán Calzoncillos, Diary of a Wimpy Kid | Diario de Greg | wimpy kid]
  - interest: stuffed animals
    names: [Squishmallows | | squishmallow]
  - interest: robots
    names: [Transformers | | optimus prime]
  - interest: lego
    for_children: true
    names: [Ninjago]
  - interest: gaming
    names:
      - Super Mario | | mario, mario bros, mario kart, luigi, yoshi
      - Sonic | | sonic the hedgehog
      - Zelda
      - Fortnite
      - Roblox
      - Animal Crossing
      - Overwatch
      - Call of Duty
      - World of Warcraft
      - Five Nights at Freddy's | | fnaf
  - interest: anime
    names:
      - Naruto
      - Dragon Ball | | goku, dragonball
      - One Piece | | luffy
      - Demon Slayer | | kimetsu no yaiba
      - My Hero Academia
      - Sailor Moon
      - Studio Ghibli | | ghibli, totoro
  - interest: science fiction
    names: [Star Trek | | trekkie, "Doctor Who | | dr who, tardis", Godzilla]
  - interest: fantasy
    names:
      - Lord of the Rings | El Señor de los Anillos | lotr, tolkien, hobbit, middle earth, tierra media
      - Game of Thrones | Juego de Tronos
      - Percy Jackson
  - interest: tv series
    names:
      - Stranger Things
      - Breaking Bad
      - Bridgerton
      - Gilmore Girls
      - Downton Abbey
      - Grey's Anatomy | Anatomía de Grey
      - Simpsons | Los Simpson
      - Walking Dead
      - Rick and Morty
      - Golden Girls
  - interest: music
    names: [Taylor Swift | | swiftie, Beyoncé, Harry Styles, Billie Eilish, Olivia Rodrigo, Bad Bunny, Elvis, ABBA, Dolly Parton, David Bowie | | bowie]
  - interest: rock music
    names: [Beatles, Rolling Stones, Pink Floyd, Led Zeppelin, Metallica, Nirvana, Grateful Dead, Iron Maiden]
  - interest: kpop
    names: [BTS, Blackpink, Stray Kids]
  - interest: soccer
    names:
      - Real Madrid
      - FC Barcelona | | barça
      - Boca Juniors
      - River Plate
      - Arsenal FC | | arsenal fan, supports arsenal
      - Liverpool FC
      - Manchester United | | man united, man utd
      - Manchester City | | man city
      - Chelsea FC
      - Messi
      - Ronaldo
  - interest: football
    names: [Packers, Steelers, 49ers, Seahawks, New England Patriots | | patriots fan, Denver Broncos | | broncos fan, Dallas Cowboys | | cowboys fan, Kansas City Chiefs | | chiefs fan, Philadelphia Eagles | | eagles fan]
  - interest: basketball
    names: [Lakers, Boston Celtics | | celtics fan, Knicks]
  - interest: baseball
    names: [New York Yankees | | yankees fan, Red Sox, Dodgers, New York Mets | | mets fan]

subjects:
  - interest: animals
    names:
      - sloths | perezosos
      - elephants | elefantes
      - pandas
      - foxes | zorros | fox
      - rabbits | conejos | bunny, bunnies, conejitos
      - monkeys | monos
      - frogs | ranas
      - otters | nutrias
      - lions | leones | león
      - tigers | tigres
      - wolves | lobos | wolf
      - giraffes | jirafas
      - hedgehogs | erizos
      - capybaras | capibaras | carpinchos
      - axolotls | ajolotes
      - snakes | serpientes
      - cows | vacas
      - turtles | tortugas
      - koalas
      - llamas | alpacas | alpaca
      - flamingos
      - owls | búhos | owl, lechuzas
      - bears | osos
      - ducks | patos | patitos
  - interest: sea life
    names:
      - sharks | tiburones | tiburón
      - whales | ballenas | orca
      - dolphins | delfines | delfín
      - octopuses | pulpos | octopus
      - penguins | pingüinos
  - interest: insects
    names: [butterflies | mariposas | butterfly]
  - interest: toy vehicles
    names:
      - firefighters | bomberos | firemen, fireman, fire trucks, fire truck, fire engines, camiones de bomberos
      - garbage trucks | camiones de basura | garbage truck, recycling truck, bin lorries
      - police cars | coches de policía
  - interest: dress-up
    names: ["play kitchens | cocinitas | play kitchen, toy kitchen, play food"]
  - interest: fantasy
    names: [dragons | dragones | dragón]

# In a product's title, these are about none of the above.
false_friends: [hot dog, corn dog, frozen yogurt, frozen treat, frozen dessert, frozen drink, frozen food, cross stitch, stitch marker, stitch kit, stitch counter, sonic toothbrush, sonic electric, one piece swimsuit, one piece costume, mario badescu, sock monkey, monkey bars, sea lion, ant lion, fox racing, fox run, tiger eye, snakes and ladders, butterfly knife, butterfly chair, easter bunny, dragon fruit, donald duck, duck tape, chicago bears, bear claw, dragon stone, flower frog, leap frog, alpaca wool, dragon shield]
