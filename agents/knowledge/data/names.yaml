# Well-known names by their sort, which decides the ideas that are built on them.
animal: [labrador, golden retriever, dachshund, poodle, corgi, beagle, bulldog, spaniel, greyhound, collie, husky,
  pug, whippet, German shepherd, schnauzer, cockapoo, labradoodle, chihuahua, rottweiler, pit bull, goldendoodle,
  shiba, doberman, shih tzu, lurcher, dalmatian, Great Dane, caniche, galgo, pastor alemán, Maine coon, guinea pigs,
  hamsters, reptiles, sea turtles, seals, tortugas marinas, goldfish, koi, beetles, ants, spiders, moths, escarabajos,
  hormigas, arañas, hummingbirds, colibríes, budgies, parrots, cockatiels, canarios, periquitos, loros]
thing: [rainbows, arcoíris, fairies, hadas, Jellycat, flags, banderas, zombies, zombis, teapots, teteras, crystals,
  cristales, seashells, Funko Pops, castles, castillos, rockets, cohetes, handbags, bolsos, pearls]
screen: [Jurassic Park, Jurassic World, Bake Off, MasterChef, Top Gear, Tarantino, Hitchcock, westerns, rom coms,
  James Bond, Bollywood, K-dramas, doramas, Coronation Street, Jujutsu Kaisen, Attack on Titan, Evangelion, Chainsaw
    Man, Caballeros del Zodiaco, Marvel, X-Men, Avengers, Mandalorian, Dune, Blade Runner, The Witcher, Monty Python,
  Hamilton, Les Luthiers, Critical Role, Jeopardy, SNL]
character: [Tintin, Calvin and Hobbes, Mafalda, Astérix, Mortadelo, American Girl, Nenuco, Pinypon]
vehicle: [diggers, excavators, monster trucks, tractors, bulldozers, excavadoras, Porsche, Ferrari, Mustang, Corvette,
  Camaro, BMW, Jeep, Miata, Lamborghini, Harley-Davidson, Ducati, Vespa, Spitfires, helicopters, helicópteros, steam
    trains, McLaren]
cuisine: [Italian food, Mexican food, Indian food, Japanese food, Korean food, Thai food, Chinese food, comida mexicana,
  comida japonesa, comida china, comida coreana, comida tailandesa]
food: [tacos, curry, sushi, ramen, dumplings, dim sum, kimchi, noodles, macarons, steak, paella, matcha, chai, oolong,
  Earl Grey, cheddar, brie, charcuterie, embutidos, licorice, liquorice, alfajores, hot chocolate, tapas]
drink: [champagne, prosecco, pinot, merlot, chardonnay, cabernet, Burgundy, Bordeaux, riesling, shiraz, Chianti,
  sherry, port, malbec, Rioja, cava, Ribera del Duero, albariño, carménère, IPA, real ale, Guinness, stout, cider,
  sidra, bourbon, gin, tequila, rum, vodka, mezcal, cognac, brandy, ginebra, vermut, fernet, pisco, ron]
artist: [Van Gogh, Monet, Frida Kahlo, Picasso, Banksy, Dalí, Bob Ross, Bauhaus, Frank Lloyd Wright, Gaudí, Impressionists]
author: [Jane Austen, Colleen Hoover, Mary Oliver, Neruda, Lorca, Nietzsche, Asimov, Brandon Sanderson, Sanderson,
  Narnia, Discworld, Pratchett, ACOTAR, Wheel of Time, Stephen King, Lovecraft, Agatha Christie, Sherlock Holmes,
  Shakespeare, Ottolenghi]
genre: [thrillers, biographies, biografías, romance novels, crime novels, mystery novels, historical novels, novela
    histórica, novela negra, romantasy, ghost stories, haiku]
subject: [archaeology, ancient Rome, ancient Egypt, ancient Greece, WW2, WWII, WW1, mythology, Vikings, Civil War,
  military history, Roman Empire, Romans, Tudors, arqueología, antigua Roma, antiguo Egipto, Edad Media, mitología,
  Segunda Guerra Mundial, Imperio romano, romanos, vikingos, chemistry, physics, biology, química, biología, black
    holes, etymology, linguistics, Stoicism, estoicismo, brutalism, typography, Art Deco, Buddhism, budismo]
figure: [Churchill, Napoleon, Socrates, Attenborough]
musician: [Springsteen, Sabrina Carpenter, Ariana Grande, Ed Sheeran, Adele, Coldplay, Bob Dylan, Sinatra, Lana
    Del Rey, Chappell Roan, Shakira, Rosalía, Karol G, Aitana, Sabina, Serrat, Luis Miguel, Miles Davis, Coltrane,
  Ella Fitzgerald]
music genre: [country music, Motown, boleros, cumbia, rancheras, corridos, mariachi, vallenato, blues, opera, zarzuela,
  punk, heavy metal, reggaeton, techno, reggae]
instrument: [ukulele, ukelele, saxophone, saxofón, trumpet, trompeta, trombone, violin, viola, cello, violonchelo,
  banjo, mandolin, flute, flauta, clarinet, clarinete, harp, arpa, oboe, accordion, acordeón, bagpipes, gaita, harmonica,
  armónica, organ, tuba]
plant: [roses, orchids, tulips, peonies, sunflowers, dahlias, tomatoes, succulents, cacti, ferns, rosas, orquídeas,
  tulipanes, girasoles, peonías, geranios, suculentas, cactus, bonsai]
sport: [rowing, rafting, paddleboarding, kitesurfing, windsurfing, bodyboarding, kitesurf, windsurf, freediving,
  snowboarding, track and field, atletismo, BMX, water polo, waterpolo, aquagym, softball, badminton, squash, field
    hockey, hockey hierba, hockey patines, Spikeball, roller skating, rollerblading, patinaje, cheerleading, karting,
  minigolf, wrestling, lucha libre, capoeira, barre, rodeo, fencing, esgrima, curling, lacrosse, handball, balonmano,
  netball, bowling, bowls, petanque, petanca, bolos, roller derby, ice skating, frisbee, snooker, billiards, billar,
  parkour, slacklining]
outdoor: [caving, espeleología, canyoning, geocaching, orienteering, metal detecting, paragliding, parapente, falconry,
  cetrería]
game: [Scrabble, backgammon, mahjong, dominoes, dominó, parchís, crosswords, crucigramas, sudoku, Wordle, pub quiz,
  trivia, word searches, sopas de letras, autodefinidos, escape rooms, poker, bridge, cribbage, canasta, euchre,
  mus, truco, bingo, Magic the Gathering, Warhammer]
craft: [origami, macramé, card making, diamond painting, resin art, papiroflexia, whittling, wood carving, silversmithing,
  orfebrería, scrapbooking, ikebana, kintsugi, leatherworking, stained glass, glassblowing, mosaics, weaving, bookbinding,
  basketry, blacksmithing, welding, printmaking, sculpture, escultura, encuadernación, herrería]
tech: [ham radio, flight simulator, sim racing, aeromodelismo]
video game: [FIFA, League of Legends, Valorant, The Sims, Elden Ring, Stardew Valley, Genshin, GTA, Skyrim, Final
    Fantasy, Baldur's Gate, Rocket League, Apex Legends, Halo, Free Fire, Brawl Stars, Geometry Dash]
athlete: [Magnus Carlsen, Mbappé, Haaland, Maradona, Mahomes, Tom Brady, LeBron, Steph Curry, Michael Jordan, Kobe,
  Federer, Djokovic, Serena Williams, Nadal, Alcaraz, Tiger Woods, Kohli, Gretzky, Tony Hawk, Simone Biles, Verstappen,
  Lewis Hamilton, Lando Norris, Fernando Alonso, Checo Pérez, Colapinto, Luke Littler]
team: [Tottenham, Spurs, Everton, Newcastle United, Aston Villa, West Ham, Leeds United, Wrexham, Chivas, Atleti,
  Betis, Cruz Azul, Colo-Colo, Peñarol, San Lorenzo, Atlético Nacional, Patriots, Broncos, Bengals, Buffalo Bills,
  Chicago Bears, Detroit Lions, Golden State, 76ers, Yankees, Mets, Chicago Cubs, Phillies, Astros, Braves, Orioles,
  White Sox, Blue Jays, Mariners, All Blacks, Springboks, Los Pumas, Maple Leafs, Bruins, Canadiens, Oilers, Canucks,
  Blackhawks, Red Wings]
