# Well-known names by their sort, which decides the ideas that are built on them.
film genre: [westerns, rom coms, Bollywood, K-dramas, doramas, Korean dramas, C-dramas, Nordic noir, Scandi noir,
  period dramas, war films, silent films, foreign films, Hallmark movies, nature docs, wildlife programmes, detective
    series, sketch comedy, dark comedy, quiz shows, stop motion, cine mudo, cine de autor, teleseries, telenovelas,
  documentales de naturaleza, comedias románticas]
snack: [shortbread, biltong, Turkish delight, toffee, biscuits, flapjacks, peanut brittle, wine gums, crisps, Sour
    Patch Kids, Tayto, beef jerky, jerky, Takis, pipas, frutos secos, mint imperials, humbugs, Hot Cheetos, Cheetos,
  licorice allsorts, pork scratchings, mints, custard creams, ginger biscuits, Tim Tams, jelly babies, Ferrero Rocher,
  Percy Pig, Reese's, Lindt, Maltesers, Werther's, violet creams, mochi, Pop-Tarts, Tunnock's teacakes, Marmite,
  boba, Dr Pepper, Diet Coke, Irn Bru, cream soda, rooibos, chamomile, olive oil, blackcurrant jam, pickled onions,
  BBQ sauce, crystallised ginger, Stilton, Wensleydale, salami, cacahuates, galletas de mantequilla, almendras garrapiñadas,
  snacks, dry fruits, sunflower seeds, turrón, aceite de oliva, maple syrup, popcorn]
sport: [windsurfing, windsurf, wing foiling, wingfoil, freediving, apnea, roller derby, strongman, barre, taekwondo,
  tae kwon do, judo, yudo, aikido, HEMA, bocce, rowing, rafting, paddleboarding, kitesurfing, bodyboarding, kitesurf,
  snowboarding, track and field, atletismo, BMX, water polo, waterpolo, aquagym, softball, badminton, squash, field
    hockey, hockey hierba, hockey patines, Spikeball, roller skating, rollerblading, patinaje, cheerleading, karting,
  minigolf, wrestling, lucha libre, capoeira, rodeo, fencing, esgrima, curling, lacrosse, handball, balonmano, netball,
  bowling, bowls, petanque, petanca, bolos, ice skating, frisbee, snooker, billiards, billar, parkour, slacklining,
  hurling, horse racing, ultimate frisbee, airsoft, aqua aerobics, sumo, speedway, Nordic walking, marcha nórdica,
  goalball, axe throwing, kendo, javelin, dragon boat, shinty, kyudo, camogie, GAA, ski jumping, pole vault, trampolining,
  crazy golf, greyhound racing, pro wrestling, tejo, frontón, frontenis, pelota vasca, paintball, polo, surfskate,
  acroyoga, natación sincronizada, carreras de caballos, drifting, rallying, shooting, aerobics, pool, monociclo,
  underwater hockey, korfball]
outdoor: [wild camping, mudlarking, storm chasing, caving, espeleología, canyoning, geocaching, orienteering, metal
    detecting, paragliding, parapente, falconry, cetrería, spearfishing, fossicking, rockhounding, letterboxing,
  via ferrata, gliding, fossil hunting, dowsing, stunt kites]
dance: [swing dancing, lindy hop, Irish dancing, kathak, samba, Scottish country dancing, bharatanatyam, ceilidh,
  morris dancing, square dancing, danzón, cuecas, jotas, marinera, burlesque, danza contemporánea]
instrument: [viola, mandolin, clarinet, clarinete, barbershop, ukulele, ukelele, saxophone, saxofón, trumpet, trompeta,
  trombone, violin, cello, violonchelo, banjo, flute, flauta, harp, arpa, oboe, accordion, acordeón, bagpipes, gaita,
  harmonica, armónica, organ, tuba, bass, bassoon, cajón, uilleann pipes, tabla, bajo, charango, órgano, sitar,
  dulcimer]
music genre: [zarzuela, country music, Motown, boleros, cumbia, rancheras, corridos, mariachi, vallenato, blues,
  opera, punk, heavy metal, reggaeton, techno, reggae, Northern soul, ska, drum and bass, bhajans, ghazals, polka,
  sea shanties, Afrobeats, gospel, lofi, copla, shoegaze, synthpop, prog, prog rock, post rock, grime, hymns, Irish
    ballads, jazz fusion, carols, R&B, emo, forró, chamamé, huayno, trap, trova, phonk, canto gregoriano, rock progresivo,
  cuarteto, indie, folk music, film scores, trad sessions, goth, pasodobles]
game: [LARP, rol en vivo, Wordle, word games, logic puzzles, Scrabble, backgammon, mahjong, dominoes, dominó, parchís,
  crosswords, crucigramas, sudoku, pub quiz, trivia, word searches, sopas de letras, autodefinidos, escape rooms,
  poker, bridge, cribbage, canasta, euchre, mus, truco, bingo, Magic the Gathering, Warhammer, carrom, pinball,
  whist, lotería, ludo, draughts, checkers, Rummikub, parqués, cinquillo, tambola, scopa, gin rummy, nonograms,
  wordsearches, Top Trumps, buraco, damas, horseshoes, yo-yo, yoyo]
screen: [Jeopardy, Pasapalabra, Jurassic Park, Jurassic World, Bake Off, MasterChef, Top Gear, Tarantino, Hitchcock,
  James Bond, Coronation Street, Jujutsu Kaisen, Attack on Titan, Evangelion, Chainsaw Man, Caballeros del Zodiaco,
  Marvel, X-Men, Avengers, Mandalorian, Dune, Blade Runner, The Witcher, Monty Python, Hamilton, Les Luthiers, Critical
    Role, SNL, Star Wars, Star Trek, Doctor Who, Lord of the Rings, El Señor de los Anillos, Game of Thrones, Juego
    de Tronos, Friends, The Office, Stranger Things, The Simpsons, Los Simpson, Breaking Bad, Better Call Saul,
  The Sopranos, The Wire, Seinfeld, Gilmore Girls, Grey's Anatomy, Bridgerton, Downton Abbey, The Crown, Outlander,
  Peaky Blinders, Ted Lasso, Schitt's Creek, Parks and Recreation, Brooklyn Nine-Nine, Big Bang Theory, How I Met
    Your Mother, Modern Family, Golden Girls, Sex and the City, Mad Men, Succession, Severance, White Lotus, The
    Mandalorian, The Walking Dead, Squid Game, El Juego del Calamar, Twin Peaks, X-Files, Buffy, Supernatural, Sherlock,
  Columbo, Poirot, Murder She Wrote, Midsomer Murders, Line of Duty, Call the Midwife, Only Fools and Horses, Fawlty
    Towers, Blackadder, Father Ted, Derry Girls, Gavin and Stacey, Fleabag, Red Dwarf, EastEnders, Strictly Come
    Dancing, Taskmaster, Clarkson's Farm, Drag Race, Real Housewives, Love Island, The Traitors, Antiques Roadshow,
  Eurovision, Saturday Night Live, South Park, Family Guy, Futurama, Rick and Morty, Bob's Burgers, The Muppets,
  The Last Airbender, One Piece, Naruto, Dragon Ball, Demon Slayer, My Hero Academia, Sailor Moon, Studio Ghibli,
  Spirited Away, Pixar, The Godfather, El Padrino, Back to the Future, Regreso al Futuro, Volver al Futuro, Indiana
    Jones, The Matrix, Ghostbusters, Jaws, Titanic, Top Gun, Die Hard, Pulp Fiction, Big Lebowski, Princess Bride,
  The Goonies, Dirty Dancing, Grease, Mamma Mia, Sound of Music, Wizard of Oz, Casablanca, Mean Girls, Twilight,
  Hunger Games, Home Alone, Love Actually, Nightmare Before Christmas, Beetlejuice, Hocus Pocus, Coraline, Shrek,
  Lion King, El Rey León, Toy Story, Godzilla, Fast and Furious, John Wick, Interstellar, Wicked, Les Misérables,
  Phantom of the Opera, Rocky Horror, Wallace and Gromit, Spielberg, Scorsese, Kubrick, Wes Anderson, Christopher
    Nolan, Tim Burton, David Lynch, Miyazaki, Kurosawa, Almodóvar, Guillermo del Toro, Buñuel, Berlanga, Audrey
    Hepburn, Marilyn Monroe, Chaplin, John Wayne, Clint Eastwood, Meryl Streep, Tom Hanks, Keanu Reeves, Nicolas
    Cage, Pedro Pascal, Robin Williams, Bruce Lee, Cantinflas, Ricardo Darín, Penélope Cruz, El Chavo, La Casa de
    Papel, Money Heist, Aquí no hay quien viva, La que se avecina, Cuéntame, Betty la Fea, Los Simuladores, Strictly,
  Survivor, Emmerdale, Laurel and Hardy, Berserk, Peep Show, Heartstopper, Countdown, Gundam, Good Omens, Shah Rukh
    Khan, Wheel of Fortune, Nora Ephron, David Tennant, Spider-Verse, Corrie, Fellini, Adventure Time, Legally Blonde,
  Only Fools, Daredevil, Downton, Time Team, Les Mis, Love Is Blind, Daniel Craig, Morecambe and Wise, Colin Firth,
  Hadestown, Mrs Brown's Boys, Field of Dreams, New Girl, Sewing Bee, Crepúsculo, Dr. House, Operación Triunfo,
  Hora de Aventura, Los Soprano, Merlina, Greta Gerwig, Wednesday Addams, Still Game, Gardeners' World, The Archers]
video game: [Stardew Valley, The Sims, Los Sims, FIFA, League of Legends, Valorant, Elden Ring, Genshin, GTA, Skyrim,
  Final Fantasy, Baldur's Gate, Rocket League, Apex Legends, Halo, Free Fire, Brawl Stars, Geometry Dash, Minecraft,
  Fortnite, Roblox, Zelda, Super Mario, Mario Kart, Pokémon, Animal Crossing, Call of Duty, Grand Theft Auto, EA
    FC, Counter-Strike, World of Warcraft, Overwatch, Dark Souls, Bloodborne, Fallout, Cyberpunk 2077, Red Dead
    Redemption, The Last of Us, God of War, Assassin's Creed, Kingdom Hearts, Resident Evil, Silent Hill, Metal
    Gear, Mass Effect, Dragon Age, Genshin Impact, Hollow Knight, Undertale, Terraria, Among Us, Five Nights at
    Freddy's, Clash Royale, Clash of Clans, Candy Crush, Tetris, Pac-Man, Space Invaders, Street Fighter, Mortal
    Kombat, Tekken, Smash Bros, Splatoon, Kirby, Metroid, Donkey Kong, Pikmin, Fire Emblem, Monster Hunter, Persona
    5, Diablo, Dota, StarCraft, Age of Empires, Crusader Kings, Factorio, Kerbal Space Program, Football Manager,
  Gran Turismo, Forza, NBA 2K, Half-Life, BioShock, Tomb Raider, Crash Bandicoot, RuneScape, Helldivers, Balatro,
  Monkey Island, osu, Celeste, PUBG, Just Dance, Euro Truck Simulator]
author: [Agatha Christie, Sherlock Holmes, ACOTAR, Fourth Wing, Sarah J Maas, Ottolenghi, Jane Austen, Colleen Hoover,
  Mary Oliver, Neruda, Lorca, Nietzsche, Asimov, Brandon Sanderson, Sanderson, Narnia, Discworld, Pratchett, Wheel
    of Time, Stephen King, Lovecraft, Shakespeare, Austen, Tolkien, J.K. Rowling, Dickens, Terry Pratchett, Roald
    Dahl, García Márquez, Isabel Allende, Cervantes, Borges, Cortázar, Murakami, Hemingway, Orwell, Brontë, Virginia
    Woolf, Oscar Wilde, Edgar Allan Poe, Poe, Conan Doyle, Tolstoy, Dostoevsky, Kafka, Camus, Proust, James Joyce,
  Mark Twain, Steinbeck, Fitzgerald, Vonnegut, Margaret Atwood, Toni Morrison, Maya Angelou, James Baldwin, Sylvia
    Plath, Emily Dickinson, Walt Whitman, Seamus Heaney, Robert Burns, Keats, Rumi, C.S. Lewis, Lewis Carroll, Beatrix
    Potter, Dr. Seuss, Enid Blyton, Julia Donaldson, Rick Riordan, Philip Pullman, Neil Gaiman, George R.R. Martin,
  Rebecca Yarros, Emily Henry, Taylor Jenkins Reid, Sally Rooney, Kristin Hannah, Jodi Picoult, Nora Roberts, Danielle
    Steel, Diana Gabaldon, Marian Keyes, Maeve Binchy, Richard Osman, Lee Child, John Grisham, James Patterson,
  Dan Brown, Harlan Coben, Michael Connelly, Ian Rankin, Louise Penny, Ann Cleeves, Freida McFadden, John le Carré,
  Ian Fleming, Tom Clancy, Ken Follett, Bernard Cornwell, Hilary Mantel, Patrick O'Brian, Wodehouse, Douglas Adams,
  Bill Bryson, David Sedaris, Ursula Le Guin, Philip K. Dick, Ray Bradbury, Frank Herbert, Octavia Butler, Robin
    Hobb, Andy Weir, Jules Verne, Julio Verne, Mary Shelley, Daphne du Maurier, Cormac McCarthy, Ishiguro, Elena
    Ferrante, Joan Didion, Donna Tartt, Thomas Hardy, Victor Hugo, Dumas, Vargas Llosa, Pérez-Reverte, Ruiz Zafón,
  Almudena Grandes, Javier Marías, Gómez-Jurado, María Dueñas, Dolores Redondo, Julia Navarro, Posteguillo, Irene
    Vallejo, Eduardo Mendoza, Delibes, Galdós, Antonio Machado, Benedetti, Galeano, Rulfo, Octavio Paz, Bolaño,
  Gabriela Mistral, Pizarnik, Sor Juana, Mariana Enriquez, Laura Esquivel, Elísabet Benavent, Paulo Coelho, Saramago,
  Monty Don, Jilly Cooper, Warrior Cats, Mills and Boon, Georgette Heyer, Wilbur Smith, Wings of Fire, Jacqueline
    Wilson, Jane Eyre, Nigella, Alan Bennett, Stephen Fry, Jack Reacher, Zadie Smith, Louis L'Amour, Jackie Collins,
  Agatha Raisin, Dork Diaries, Horrible Histories, Bob Mortimer]
subject: [military history, historia militar, gross facts, castles, castillos, archaeology, ancient Rome, ancient
    Egypt, ancient Greece, WW2, WWII, WW1, mythology, Vikings, Civil War, Roman Empire, Romans, Tudors, arqueología,
  antigua Roma, antiguo Egipto, Edad Media, mitología, Segunda Guerra Mundial, Imperio romano, romanos, vikingos,
  chemistry, physics, biology, química, biología, black holes, etymology, linguistics, Stoicism, estoicismo, brutalism,
  typography, Art Deco, Buddhism, budismo, lighthouses, faros, cathedrals, stone circles, canals, rivers, clouds,
  weather, northern lights, Bigfoot, Mothman, ovnis, saints, London Underground, mid century furniture, Scandi design,
  diseño nórdico, tattoos, tatuajes, ecology, rewilding, stock market, románico, heráldica, botánica, océanos, realeza
    británica, royal family, shipwrecks, football tactics, National Trust, Victorian, herbalism, elevators, ascensores,
  volcanoes, volcanes]
food: [tacos, curry, sardines, sushi, ramen, dumplings, dim sum, kimchi, noodles, macarons, steak, paella, matcha,
  chai, oolong, Earl Grey, cheddar, brie, charcuterie, embutidos, licorice, liquorice, alfajores, hot chocolate,
  tapas, pizza, pasta, burger, hamburguesa, bacon, fried chicken, pollo frito, pho, pad thai, jamón, chorizo, croquetas,
  tortilla de patatas, gazpacho, empanadas, arepas, tamales, ceviche, asado, milanesa, guacamole, burrito, nachos,
  lasagna, lasaña, risotto, mac and cheese, fish and chips, hummus, falafel, cheese, queso, pickles, pepinillos,
  olives, aceitunas, garlic, ajo, avocado, aguacate, palta, mushrooms, setas, truffles, trufas, tomates, potatoes,
  patatas, oysters, ostras, lobster, langosta, seafood, marisco, salmon, sardinas, anchovies, anchoas, hot sauce,
  salsa picante, mustard, mostaza, ketchup, peanut butter, Nutella, honey, miel, marmalade, mermelada, chocolate,
  ice cream, helado, cheesecake, tarta de queso, tiramisu, brownies, cookies, galletas, donuts, churros, croissant,
  bagel, pancakes, waffles, gofres, cinnamon rolls, dulce de leche, marzipan, mazapán, regaliz, fudge, palomitas,
  pistachio, pistacho, strawberries, fresas, mango, cherries, cerezas, watermelon, sandía, biryani, pork pies, pavlova,
  Scotch eggs, momos, pies, soup, chilaquiles, pan dulce, stews, hotpot, toasties, kebabs, scones, pierogi, pastrami,
  hot wings, haggis, focaccia, ribs, cannoli, ravioli, pani puri, sausage rolls, lemon drizzle, esquites, pintxos,
  pollo a la brasa, arroces, cachopo, pan de muerto, cocido, alitas, ají de gallina, chuletón, mangoes, figs, peaches,
  bread, pan, fry ups, chili, kippers]
animal: [guinea pigs, cobayas, conejillos de indias, labrador, golden retriever, dachshund, poodle, corgi, beagle,
  bulldog, spaniel, greyhound, collie, husky, pug, whippet, German shepherd, schnauzer, cockapoo, labradoodle, chihuahua,
  rottweiler, pit bull, goldendoodle, shiba, doberman, shih tzu, lurcher, dalmatian, Great Dane, caniche, galgo,
  pastor alemán, Maine coon, hamsters, reptiles, sea turtles, seals, tortugas marinas, goldfish, koi, beetles, ants,
  spiders, moths, escarabajos, hormigas, arañas, hummingbirds, colibríes, budgies, parrots, cockatiels, canarios,
  periquitos, loros, otter, nutria, fox, zorro, owl, búho, lechuza, penguin, pingüino, elephant, elefante, sloth,
  perezoso, panda, red panda, panda rojo, giraffe, jirafa, lion, león, tiger, tigre, wolf, lobo, bear, oso, polar
    bear, oso polar, koala, capybara, capibara, carpincho, axolotl, ajolote, hedgehog, erizo, frog, rana, turtle,
  tortoise, tortuga, dolphin, delfín, whale, ballena, orca, shark, tiburón, octopus, pulpo, jellyfish, medusa, seahorse,
  caballito de mar, foca, manatee, manatí, narwhal, narval, rabbit, bunny, conejo, hare, liebre, ferret, hurón,
  squirrel, ardilla, raccoon, mapache, badger, tejón, possum, zarigüeya, beaver, castor, deer, ciervo, moose, alce,
  bison, bisonte, highland cow, cow, vaca, pig, cerdo, sheep, oveja, goat, cabra, donkey, burro, alpaca, llama,
  monkey, gorilla, gorila, orangutan, lemur, meerkat, suricata, zebra, cebra, hippo, hipopótamo, rhino, rinoceronte,
  cheetah, guepardo, leopard, leopardo, lynx, lince, kangaroo, canguro, wombat, platypus, ornitorrinco, murciélago,
  flamingo, colibrí, puffin, frailecillo, peacock, pavo real, duck, pato, goose, ganso, swan, cisne, crow, raven,
  cuervo, eagle, águila, kingfisher, toucan, tucán, bumblebee, abejorro, butterfly, mariposa, dragonfly, libélula,
  ladybug, mariquita, snake, serpiente, gecko, chameleon, camaleón, crocodile, cocodrilo, sausage dog, perro salchicha,
  teckel, carlino, french bulldog, bulldog francés, border collie, cocker spaniel, springer spaniel, yorkie, westie,
  jack russell, staffy, dálmata, shiba inu, pomeranian, bichon, siamese cat, gato siamés, ragdoll, persian cat,
  gato persa, sphynx, bengal cat, british shorthair, robins, pigeons, bats, cranes, rats, tarantulas, snails, caracoles,
  goldfinches, geese, blue tits, ladybirds, pangolins, nudibranchs, stick insects, tardigrades, deep sea creatures,
  worms, palomas, mapaches, chinchillas, pericos, axolotes, bantams, kelpies, trout, carp, eels, pike]
craft: [knife making, glass fusing, scrapbooking, fan fiction, origami, macramé, card making, diamond painting,
  resin art, papiroflexia, whittling, wood carving, silversmithing, orfebrería, ikebana, kintsugi, leatherworking,
  stained glass, glassblowing, mosaics, weaving, bookbinding, basketry, blacksmithing, welding, printmaking, sculpture,
  escultura, encuadernación, herrería, taxidermy, dry stone walling, pyrography, brass rubbing, marquetry, ice dyeing,
  letterpress, nalbinding, upholstery, smocking, zentangle, mending, visible mending, pysanky, pressing flowers,
  upcycling, mehndi, rangoli, kolam, air dry clay, collage, punch needle, vitrofusión, mimbre, prensar flores, belenes,
  paint by numbers, model boats, ship models, Meccano]
collecting: [football stickers, Panini stickers, figuritas del mundial, thimbles, dedales, vintage Pyrex, first
    editions, football shirts, postcards, barometers, duck decoys, photocards, billetes antiguos, snow globes, model
    soldiers, patitos de goma, imanes]
musician: [Camarón, Springsteen, Sabrina Carpenter, Ariana Grande, Ed Sheeran, Adele, Coldplay, Bob Dylan, Sinatra,
  Lana Del Rey, Chappell Roan, Shakira, Rosalía, Karol G, Aitana, Sabina, Serrat, Luis Miguel, Miles Davis, Coltrane,
  Ella Fitzgerald, Taylor Swift, The Beatles, Beatles, Beyoncé, Bad Bunny, Queen, Elvis Presley, Elvis, Michael
    Jackson, Rolling Stones, ABBA, Harry Styles, Billie Eilish, BTS, Blackpink, Stray Kids, Lady Gaga, Olivia Rodrigo,
  Dua Lipa, Rihanna, Madonna, Bruno Mars, Drake, Eminem, Kendrick Lamar, The Weeknd, David Bowie, Bowie, Bruce Springsteen,
  Pink Floyd, Led Zeppelin, Fleetwood Mac, Stevie Nicks, Elton John, Dolly Parton, Johnny Cash, Bob Marley, Metallica,
  AC/DC, Nirvana, U2, Oasis, Radiohead, Arctic Monkeys, Foo Fighters, Grateful Dead, Phish, Pearl Jam, Green Day,
  Iron Maiden, Black Sabbath, Ozzy Osbourne, Guns N' Roses, Bon Jovi, Aerosmith, Red Hot Chili Peppers, Linkin Park,
  My Chemical Romance, Blink-182, Paramore, Depeche Mode, The Cure, The Smiths, The Clash, Ramones, Joy Division,
  Kate Bush, Björk, Hozier, Noah Kahan, Phoebe Bridgers, Charli XCX, SZA, Frank Ocean, Tyler the Creator, Travis
    Scott, Kanye West, Jay-Z, Tupac, Snoop Dogg, Wu-Tang Clan, Post Malone, Justin Bieber, Miley Cyrus, Katy Perry,
  Britney Spears, One Direction, Spice Girls, Take That, Backstreet Boys, Robbie Williams, Kylie Minogue, Cher,
  Celine Dion, Whitney Houston, Mariah Carey, Tina Turner, Aretha Franklin, Stevie Wonder, Marvin Gaye, Amy Winehouse,
  Freddie Mercury, George Michael, Paul McCartney, John Lennon, Billy Joel, Rod Stewart, Phil Collins, Eric Clapton,
  Jimi Hendrix, Hendrix, Neil Young, Neil Diamond, Joni Mitchell, Leonard Cohen, Nick Cave, Tom Petty, Van Morrison,
  Simon and Garfunkel, Beach Boys, Bee Gees, Dire Straits, The Doors, Steely Dan, Talking Heads, Duran Duran, Daft
    Punk, Gorillaz, Tame Impala, The Killers, The Strokes, Imagine Dragons, Twenty One Pilots, Slipknot, Rammstein,
  Willie Nelson, Garth Brooks, George Strait, Shania Twain, Morgan Wallen, Luke Combs, Zach Bryan, Chris Stapleton,
  Jimmy Buffett, Frank Sinatra, Michael Bublé, Barbra Streisand, Tom Jones, Cliff Richard, John Coltrane, Louis
    Armstrong, Nina Simone, Billie Holiday, Chet Baker, B.B. King, Mozart, Beethoven, Bach, Chopin, Vivaldi, Tchaikovsky,
  Debussy, Mahler, Wagner, Verdi, Puccini, Schubert, Brahms, Rachmaninoff, Hans Zimmer, John Williams, Ennio Morricone,
  Einaudi, Andrea Bocelli, Pavarotti, Maria Callas, André Rieu, Sondheim, Juan Gabriel, Vicente Fernández, Alejandro
    Fernández, Selena Quintanilla, Chayanne, Ricky Martin, Marc Anthony, Daddy Yankee, J Balvin, Maluma, Feid, Rauw
    Alejandro, Peso Pluma, Christian Nodal, Juanes, Carlos Vives, Morat, Juan Luis Guerra, Romeo Santos, Celia Cruz,
  Héctor Lavoe, Rubén Blades, Gloria Estefan, Julio Iglesias, Enrique Iglesias, Alejandro Sanz, Joaquín Sabina,
  Camilo Sesto, Rocío Jurado, Rocío Dúrcal, Isabel Pantoja, Camarón de la Isla, Paco de Lucía, Mecano, Estopa, Extremoduro,
  Héroes del Silencio, Bunbury, Fito y Fitipaldis, La Oreja de Van Gogh, Hombres G, Vetusta Morla, Melendi, David
    Bisbal, Pablo Alborán, Manuel Carrasco, Dani Martín, C. Tangana, Bizarrap, Duki, Soda Stereo, Cerati, Charly
    García, Spinetta, Fito Páez, Calamaro, Mercedes Sosa, Gardel, Piazzolla, Silvio Rodríguez, Violeta Parra, Víctor
    Jara, Mon Laferte, Natalia Lafourcade, Julieta Venegas, Café Tacvba, Caifanes, Los Tigres del Norte, Los Ángeles
    Azules, José José, Pedro Infante, Chavela Vargas, Arjona, Jorge Drexler, RBD, Patsy Cline, Daniel O'Donnell,
  Mitski, Kishore Kumar, Christy Moore, Vera Lynn, Fontaines DC, Kendrick, Dylan, Rush, Ilaiyaraaja, Keith Urban,
  Status Quo, Michael Ball, Nat King Cole, Runrig, Gilbert and Sullivan, Lata Mangeshkar, Brandi Carlile, Barry
    Manilow, Gracie Abrams, Sibelius, Nas, Jagjit Singh, Lewis Capaldi, Arijit Singh, Madness, Hawkwind, Jimmy Barnes,
  Gary Barlow, Conan Gray, Laufey, Saw Doctors, Weird Al, Glenn Miller, ZZ Top, Motörhead, Stormzy, Pulp, Genesis,
  Slim Dusty, Doris Day, Cold Chisel, Seventeen, MF Doom, Josh Groban, ELO, Buddy Holly, Kylie, Bill Evans, Sandro,
  Raphael, Tini, Rigoberta Bandini, Marco Antonio Solís, Quevedo, Sonora Matancera, Tanxugueiras, Diomedes, Los
    Prisioneros, Deftones, Bertín Osborne, Lali, Arde Bogotá, María Elena Walsh, Los Bunkers, Zahara, Los Jaivas,
  Pastora Soler, Pappo, Inti-Illimani, Molotov, Jungkook, Sergio Dalma, Viva Suecia, Pedro Fernández, Wos, Eva Ayllón,
  Love of Lesbian, Eladio Carrión, Selena, Ana Gabriel, Emilia Mernes, Nick Drake]
thing: [rainbows, arcoíris, fairies, hadas, Jellycat, flags, banderas, zombies, zombis, teapots, teteras, crystals,
  cristales, seashells, Funko Pops, rockets, cohetes, handbags, bolsos, pearls]
character: [Tintin, Calvin and Hobbes, Mafalda, Astérix, Mortadelo, American Girl, Nenuco, Pinypon, Bluey, Peppa
    Pig, Paw Patrol, Patrulla Canina, Mickey Mouse, Minnie Mouse, Winnie the Pooh, Hello Kitty, Snoopy, Stitch,
  Spider-Man, Batman, Superman, Wonder Woman, Hulk, Barbie, Pikachu, Sonic, Totoro, Paddington, Peter Rabbit, Gruffalo,
  Hungry Caterpillar, Moomins, Miffy, Elmo, Cookie Monster, Thomas the Tank Engine, Fireman Sam, Postman Pat, Hey
    Duggee, Octonauts, Numberblocks, Cocomelon, Blippi, Gabby's Dollhouse, PJ Masks, Pocoyó, Dora the Explorer,
  Dora la Exploradora, SpongeBob, Bob Esponja, Scooby-Doo, Garfield, Tom and Jerry, Bugs Bunny, Donald Duck, Pato
    Donald, Minions, Buzz Lightyear, Lightning McQueen, Rayo McQueen, Moana, Vaiana, Rapunzel, Cinderella, Cenicienta,
  Tinker Bell, Eeyore, Toothless, Ninja Turtles, Tortugas Ninja, My Little Pony, Care Bears, Smurfs, Pitufos, Kuromi,
  Cinnamoroll, Pusheen, Doraemon, El Principito, The Little Prince, Curious George, Pete the Cat, Dog Man, Captain
    Underpants, Percy Jackson, Pippi Longstocking, Grinch, Ms Rachel, Chhota Bheem, Bing, Betty Boop, Isadora Moon,
  Bunny vs Monkey, Wiggles, SuperThings, Sonny Angels]
vehicle: [diggers, excavators, monster trucks, tractors, bulldozers, excavadoras, Porsche, Ferrari, Mustang, Corvette,
  Camaro, BMW, Jeep, Miata, Lamborghini, Harley-Davidson, Ducati, Vespa, Spitfires, helicopters, helicópteros, steam
    trains, McLaren, Porsche 911, Ford Mustang, Dodge Charger, Jeep Wrangler, Land Rover, Range Rover, Land Cruiser,
  Mini Cooper, VW Beetle, VW camper, Volkswagen, Golf GTI, Kombi, Vocho, Mercedes-Benz, Audi, Aston Martin, Jaguar
    E-Type, Bentley, Rolls-Royce, Bugatti, Maserati, Alfa Romeo, Fiat 500, Seat 600, Citroën 2CV, Renault 4, Mazda
    MX-5, Subaru, Toyota Supra, Nissan Skyline, Honda Civic, Volvo, Saab, Tesla, Cadillac, Chevy, Ford Bronco, F-150,
  DeLorean, Morris Minor, MGB, Airstream, Lambretta, Royal Enfield, Triumph Bonneville, Kawasaki, Moto Guzzi, Bultaco,
  Brompton, John Deere, Massey Ferguson, Scania, Concorde, Boeing 747, Cessna, Flying Scotsman, scooters, buses,
  narrowboats, gliders, ocean liners, ferries, trams, ships, tanks, lifeboats, ambulances, rally cars, classic Minis,
  JDM cars, mopeds, submarinos, colectivos, motos clásicas, coches de rally, Hilux, Ford, roller coasters, canal
    boats]
cuisine: [Italian food, Mexican food, Indian food, Japanese food, Korean food, Thai food, Chinese food, comida mexicana,
  comida japonesa, comida china, comida coreana, comida tailandesa]
drink: [champagne, prosecco, pinot, merlot, chardonnay, cabernet, Burgundy, Bordeaux, riesling, shiraz, Chianti,
  sherry, port, malbec, Rioja, cava, Ribera del Duero, albariño, carménère, IPA, real ale, Guinness, stout, cider,
  sidra, bourbon, gin, tequila, rum, vodka, mezcal, cognac, brandy, ginebra, vermut, fernet, pisco, ron, Baileys,
  anís, pacharán, mead, hidromiel, claret, sauvignon blanc, piña colada, Campari, rompope, micheladas, aguardiente,
  sake, Bombay Sapphire, shandy]
artist: [Van Gogh, Monet, Frida Kahlo, Picasso, Banksy, Dalí, Bob Ross, Bauhaus, Frank Lloyd Wright, Gaudí, Impressionists,
  Klimt, Leonardo da Vinci, Da Vinci, Michelangelo, Rembrandt, Vermeer, Matisse, Warhol, Basquiat, Keith Haring,
  Hockney, Hokusai, Georgia O'Keeffe, Edward Hopper, Rothko, Pollock, Kandinsky, Mondrian, Miró, Magritte, Escher,
  Munch, Degas, Renoir, Cézanne, Caravaggio, Botticelli, Goya, Velázquez, Sorolla, El Greco, El Bosco, Hieronymus
    Bosch, Diego Rivera, Botero, Remedios Varo, Yayoi Kusama, Mucha, William Morris, Hilma af Klint, Lowry, Rodin,
  Norman Rockwell, Ansel Adams, Le Corbusier, Zaha Hadid, Luis Barragán, Eames, Rennie Mackintosh, Coco Chanel,
  Vivienne Westwood]
genre: [thrillers, biographies, biografías, romance novels, crime novels, mystery novels, historical novels, novela
    histórica, novela negra, romantasy, ghost stories, haiku, celebrity memoirs, memoirs, webtoons, spy novels,
  Greek myths, Urdu poetry, novelas de época, novelas del oeste, zines, fanzines]
figure: [Churchill, Napoleon, Socrates, Attenborough, Einstein, Lincoln, Darwin, Marie Curie, Isaac Newton, Nikola
    Tesla, Galileo, Alan Turing, Ada Lovelace, Stephen Hawking, Carl Sagan, Feynman, David Attenborough, Jane Goodall,
  Cousteau, Cleopatra, Julius Caesar, Julio César, Marcus Aurelius, Marco Aurelio, Alexander the Great, Alejandro
    Magno, Tutankhamun, Henry VIII, Anne Boleyn, Queen Victoria, Queen Elizabeth, Princess Diana, Marie Antoinette,
  Joan of Arc, Juana de Arco, George Washington, Benjamin Franklin, Theodore Roosevelt, JFK, Martin Luther King,
  Mandela, Gandhi, Ruth Bader Ginsburg, Amelia Earhart, Neil Armstrong, Shackleton, Simón Bolívar, Evita, Ramón
    y Cajal, Freud]
plant: [roses, orchids, tulips, peonies, sunflowers, dahlias, tomatoes, succulents, cacti, ferns, rosas, orquídeas,
  tulipanes, girasoles, peonías, geranios, suculentas, cactus, bonsai, dalia, lavender, lavanda, hydrangea, hortensia,
  daisies, margaritas, lilies, lirios, daffodil, narciso, poppies, amapola, sweet pea, bluebell, snowdrop, cherry
    blossom, flor de cerezo, magnolia, camellia, camelia, jasmine, jazmín, geranium, carnation, clavel, lilac, wisteria,
  glicinia, bougainvillea, buganvilla, hibiscus, hibisco, marigold, cempasúchil, jacaranda, helecho, monstera, pothos,
  hosta, bamboo, bambú, moss, musgo, oak, roble, olive tree, olivo, lemon tree, limonero, japanese maple, arce japonés,
  eucalyptus, fuchsias, African violets, irises, wildflowers, frangipanis, proteas, freesias, clematis, violets,
  herbs, rhubarb, violetas, violetas africanas, frutales, plantas aromáticas, lichen]
tech: [ham radio, flight simulator, sim racing, aeromodelismo]
athlete: [Magnus Carlsen, Mbappé, Haaland, Maradona, Mahomes, Tom Brady, LeBron, Steph Curry, Michael Jordan, Kobe,
  Federer, Djokovic, Serena Williams, Nadal, Alcaraz, Tiger Woods, Kohli, Gretzky, Tony Hawk, Simone Biles, Verstappen,
  Lewis Hamilton, Lando Norris, Fernando Alonso, Checo Pérez, Colapinto, Luke Littler, Messi, Cristiano Ronaldo,
  Ronaldo, Pelé, Lamine Yamal, Neymar, Salah, Beckham, Bellingham, Harry Kane, Iniesta, Zidane, Ronaldinho, Alexia
    Putellas, Aitana Bonmatí, LeBron James, Kobe Bryant, Caitlin Clark, Doncic, Pau Gasol, Ginóbili, Travis Kelce,
  Ohtani, Aaron Judge, Derek Jeter, Babe Ruth, Roberto Clemente, Sidney Crosby, Andy Murray, Coco Gauff, Rory McIlroy,
  Seve Ballesteros, Jon Rahm, Leclerc, Carlos Sainz, Senna, Schumacher, Valentino Rossi, Marc Márquez, Muhammad
    Ali, Canelo, Usain Bolt, Michael Phelps, Kipchoge, Pogačar, Induráin, Virat Kohli]
team: [Tottenham, Spurs, Everton, Newcastle United, Aston Villa, West Ham, Leeds United, Wrexham, Chivas, Atleti,
  Betis, Cruz Azul, Colo-Colo, Peñarol, San Lorenzo, Atlético Nacional, Patriots, Broncos, Bengals, Buffalo Bills,
  Chicago Bears, Detroit Lions, Golden State, 76ers, Yankees, Mets, Chicago Cubs, Phillies, Astros, Braves, Orioles,
  White Sox, Blue Jays, Mariners, All Blacks, Springboks, Los Pumas, Maple Leafs, Bruins, Canadiens, Oilers, Canucks,
  Blackhawks, Red Wings, Real Madrid, FC Barcelona, Barça, Atlético de Madrid, Athletic Club, Athletic Bilbao, Real
    Sociedad, Sevilla FC, Valencia CF, Villarreal, Celta, Osasuna, Espanyol, Rayo Vallecano, Deportivo de La Coruña,
  Sporting de Gijón, Real Zaragoza, Real Oviedo, Manchester United, Man United, Man Utd, Manchester City, Man City,
  Liverpool FC, Arsenal, Chelsea FC, Nottingham Forest, Crystal Palace, Fulham, Brentford, Leicester City, Sunderland,
  Sheffield Wednesday, Sheffield United, Norwich City, Ipswich Town, Celtic FC, Rangers, Lionesses, Bayern Munich,
  Borussia Dortmund, PSG, Juventus, AC Milan, Inter Milan, Napoli, Ajax, Benfica, Boca Juniors, River Plate, Racing
    Club, Rosario Central, Newell's, Vélez, Club América, Pumas UNAM, Tigres UANL, Rayados, Universidad de Chile,
  Millonarios, América de Cali, Alianza Lima, Sporting Cristal, Cerro Porteño, Flamengo, Palmeiras, Inter Miami,
  LA Galaxy, LAFC, Sounders, Dallas Cowboys, Packers, Steelers, Chiefs, Philadelphia Eagles, 49ers, Niners, New
    York Giants, New York Jets, Seahawks, Minnesota Vikings, Baltimore Ravens, Cleveland Browns, Miami Dolphins,
  Raiders, New Orleans Saints, Buccaneers, Atlanta Falcons, Carolina Panthers, Commanders, Indianapolis Colts, Tennessee
    Titans, Houston Texans, Jacksonville Jaguars, LA Rams, LA Chargers, Arizona Cardinals, Red Sox, Dodgers, St.
    Louis Cardinals, San Francisco Giants, San Diego Padres, Detroit Tigers, Minnesota Twins, Milwaukee Brewers,
  Cincinnati Reds, Pittsburgh Pirates, Cleveland Guardians, Kansas City Royals, Diamondbacks, Lakers, Celtics, Golden
    State Warriors, Chicago Bulls, Knicks, Miami Heat, Sixers, Milwaukee Bucks, Mavericks, Denver Nuggets, Phoenix
    Suns, Cavaliers, Toronto Raptors, Timberwolves, Trail Blazers, Pacers, Detroit Pistons, Houston Rockets, OKC
    Thunder, Indiana Fever, Pittsburgh Penguins, Philadelphia Flyers, Golden Knights, Colorado Avalanche, Washington
    Capitals, Crimson Tide, Buckeyes, Michigan Wolverines, Longhorns, Georgia Bulldogs, Fighting Irish, Tar Heels,
  Nittany Lions, Wallabies, Leinster, Munster, Harlequins, Saracens, Leicester Tigers, Wigan Warriors, Mumbai Indians,
  Chennai Super Kings, Scuderia Ferrari, Red Bull Racing, RCB, Leeds, Cardinals, Bills, Alianza, Boca, Geelong,
  Rabbitohs, Burnley, Partick Thistle, Kerala Blasters, Mohun Bagan, Penrith Panthers, Cubs, Dockers, LSU, Ohio
    State, Collingwood, Giants, Cowboys, Rayo, Pumas, Sporting, Huracán, Racing de Santander, Cienciano, Toluca,
  Necaxa, Cobreloa, Getafe, Once Caldas, Universitario, Independiente, selección Colombia]
place: [Japan, Japón, Italy, Italia, France, Francia, Spain, España, Mexico, Ireland, Irlanda, Scotland, Escocia,
  Wales, Gales, England, Inglaterra, Greece, Grecia, Portugal, Germany, Alemania, Iceland, Islandia, Norway, Noruega,
  Sweden, Suecia, Denmark, Dinamarca, Finland, Finlandia, Switzerland, Suiza, Austria, Netherlands, Holanda, Croatia,
  Croacia, Poland, Polonia, Turquía, Egypt, Egipto, Morocco, Marruecos, Kenya, Kenia, South Africa, Sudáfrica, India,
  Nepal, Thailand, Tailandia, Vietnam, Korea, Corea, China, Bali, Philippines, Filipinas, Australia, New Zealand,
  Nueva Zelanda, Canada, Argentina, Brazil, Brasil, Peru, Colombia, Venezuela, Ecuador, Uruguay, Bolivia, Guatemala,
  Cuba, Puerto Rico, Costa Rica, Jamaica, Paris, London, Londres, New York, Nueva York, Rome, Roma, Venice, Venecia,
  Florence, Florencia, Tokyo, Tokio, Kyoto, Kioto, Barcelona, Madrid, Seville, Sevilla, Granada, Valencia, Bilbao,
  San Sebastián, Cádiz, Málaga, Lisbon, Lisboa, Porto, Oporto, Amsterdam, Berlin, Vienna, Viena, Prague, Praga,
  Budapest, Istanbul, Estambul, Edinburgh, Edimburgo, Dublin, Copenhagen, Buenos Aires, Oaxaca, Cartagena, Cusco,
  Havana, La Habana, Rio de Janeiro, Chicago, Boston, San Francisco, Los Angeles, New Orleans, Nashville, Las Vegas,
  Seattle, Hawaii, Alaska, California, Texas, Colorado, Maine, Vermont, Montana, Florida, Cape Cod, Tuscany, Toscana,
  Sicily, Sicilia, Amalfi, Provence, Provenza, Santorini, Cornwall, Devon, Yorkshire, Lake District, Peak District,
  Cotswolds, Highlands, Isle of Skye, Snowdonia, Galicia, Asturias, Cantabria, Andalucía, Basque Country, País Vasco,
  Mallorca, Menorca, Ibiza, Canary Islands, Canarias, Tenerife, Lanzarote, Pyrenees, Pirineos, Picos de Europa,
  Alps, Alpes, Dolomites, Himalayas, Patagonia, Yucatán, Galápagos, Machu Picchu, Antarctica, Antártida, Yosemite,
  Yellowstone, Grand Canyon, Smoky Mountains, Acadia, Banff, Lake Tahoe]
listening: [podcasts, radio, history podcasts, comedy podcasts, horror podcasts, forensics podcasts, radio plays,
  radio drama, Radio 4, Radio 3, Radio 2, Classic FM, Talksport, Test Match Special, Shipping Forecast, cricket
    commentary, podcasts de historia, podcasts de humor, podcasts de misterio, radionovelas]
language: [Spanish, Italian, French, Japanese, Welsh, German, Korean, Portuguese, Mandarin, Russian, Arabic, Irish,
  ASL, sign language, italiano, alemán, inglés, coreano, lengua de señas]
goods: [soap, stickers, lip gloss, hand cream, incense, sarees, bangles, essential oils, silk scarves, sheet masks,
  highlighters, nice pens, pens, socks, lip balm, lip oils, pocket knives, nice glassware, bone china, botanical
    prints, risograph prints, dungarees, tea sets, fairy lights, hand soap, jhumkas, rebozos, gorras, abanicos,
  plumas de gel, resaltadores, esmalte de uñas, chales de seda, flores secas, scarves, hats, pajamas, slippers,
  blankets, mugs, tote bags, calcetines, bufandas, magazines, marble runs, science kits, remote control cars, walkie
    talkies, bubbles, burbujas, gnomos de jardín, birdhouses]
passing: [snow, damp, spring, summer, winter, autumn, breakfast, fiestas, parties, balcón, gossip, swearing, mud,
  puddles, babies, weddings, doctors, spreadsheets, coupons, online shopping, casinos, slot machines, scratch cards,
  scratch tickets, energy drinks, takeaways, Costco, Greggs, Nando's, Ikea, Target, QVC, purple, pink, green, red,
  blue, yellow, bright colours, lights, digging, swings, peekaboo, washing machines, vacuum cleaners, remote controls,
  clubbing, going out for lunch, room service, hotels, memes, silencio, agua, chisme, color amarillo, color naranja,
  verde, lila, colores vivos, trepar, platicar por teléfono, merendar fuera, tragamonedas, tiktok, youtube, instagram,
  chatting, cigars, puros, refugees, refugiados, shopping, her family, the grandkids, los nietos, fake tan]
