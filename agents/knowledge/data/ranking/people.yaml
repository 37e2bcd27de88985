# What a relationship implies when the request doesn't say. The first entry that gives a field wins.
relationships:
  - {names: [baby, newborn, infant], ages: [0, 1]}
  - {names: [toddler], ages: [2, 3]}
  - {names: [teen, teenager], ages: [14, 16]}
  - {names: [grandmother, grandfather, grandparent, grandma, grandpa], ages: [70, 80]}
  - {names: [mother, father, parent, mom, mum, dad, stepmother, stepfather, aunt, uncle, godmother, godfather], ages: [50, 60]}
  - {names: [wife, husband, spouse, partner, girlfriend, boyfriend, fiance, fiancee], ages: [25, 45], situation: romantic}
  - {names: [colleague, coworker, co-worker, boss, manager, employee, client, assistant, mentor], ages: [30, 50], situation: colleague}
  - {names: [teacher, coach, tutor, professor], ages: [30, 50], situation: teacher}
  - {names: [host, hostess], ages: [30, 60], situation: host}
  - {names: [in-law, neighbor, neighbour, roommate, couple, date, ex, doctor, nurse, nanny, babysitter, caregiver, hairdresser, mail carrier, landlord], ages: [25, 45]}
  - {names: [kid, boy, girl], ages: [7, 9]}
  - {names: [son, daughter, child, stepson, stepdaughter, godson, goddaughter, grandson, granddaughter, grandchild, nephew, niece, student, classmate], may_be_young: true}
  - names: [mother, mom, mum, stepmother, grandmother, grandma, aunt, godmother, wife, girlfriend, fiancee, sister, stepsister, daughter, stepdaughter, goddaughter, granddaughter, niece, girl]
    gender: female
  - names: [father, dad, stepfather, grandfather, grandpa, uncle, godfather, husband, boyfriend, brother, stepbrother, son, stepson, godson, grandson, nephew, boy]
    gender: male

# Whom a mug or a pendant may be inscribed to. It then suits nobody else.
addressees:
  mother: [mother, mom, mum, mama, mommy, mummy, madre]
  father: [father, dad, daddy, papa, padre]
  grandmother: [grandmother, grandma, granny, nana, abuela]
  grandfather: [grandfather, grandpa, grandad, abuelo]
  wife: [wife, wifey, esposa]
  husband: [husband, hubby, esposo, marido]
  girlfriend: [girlfriend, novia]
  boyfriend: [boyfriend, novio]
  sister: [sister, hermana]
  brother: [brother, hermano]
  daughter: [daughter, hija]
  son: [son, hijo]
  aunt: [aunt, auntie, tía]
  uncle: [uncle, tío]
  friend: [friend, friendship, bff, bestie, amiga, amigo]
  teacher: [teacher, maestra, maestro, profe]
  boss: [boss, jefe, jefa]
  coworker: [coworker, colleague]
  nurse: [nurse, enfermera]
  bride: [bride, bridal, bridesmaid, groomsman]

occasions:
  baby: [baby shower, birth, new baby, newborn, christening, baptism]
  new home: [housewarming, new home, new house, moving]
  wedding: [wedding, engagement, bridal shower]
  romantic: [valentine, valentines day]
  graduation: [graduation]
  retirement: [retirement]
  get well: [get well, recovery, hospital]
  colleague: [secret santa, white elephant, farewell, leaving, promotion, new job]
  host: [thank you, thanks, dinner party, host]

occasion_ages: {communion: 9, bar mitzvah: 13, bat mitzvah: 13, quinceanera: 15}

# With no age and no telling relationship, these mean that the gift is for a child.
childrens_interests: [unicorns, dinosaurs, princesses, mermaids, dolls, toy vehicles, pirates, dress-up, stuffed animals, slime]
# These do so for someone who may be young, such as a nephew.
youthful_interests: [lego, minecraft, pokemon, superheroes, disney, robots, animals, sea life, insects, horses, ballet, gymnastics, magic tricks, trains, space]

# Things filed under these will do for anyone who asks for that sort of thing.
everyday: [technology, cooking, coffee, fashion, jewelry, watches, perfume, travel, sleep, self-care, home decor, candles, music, reading, gaming, diy, photography, fitness]

# What a small shop files under these will do for a grown-up whose interests are unknown.
widely_liked: [art, home decor, candles, chocolate, houseplants]

# Only for these is a present for an animal also one for its owner.
pets: [dogs, cats, horses, chickens, aquariums, birdwatching]

# A product on one of these themes counts for less with someone who never mentioned it.
fandoms: [dinosaurs, unicorns, minecraft, pokemon, anime, superheroes, star wars, harry potter, horror, disney, tv series]

# Liking one of these says nothing of which show, game, band or team: their merchandise must be asked for.
divided: [tv series, movies, gaming, music, rock music, hip hop, kpop, soccer, football, basketball, baseball, hockey, sports]

# Interests that are a subject more than a pursuit: a puzzle, game or picture on the subject pleases.
themes: [dogs, cats, horses, animals, sea life, insects, chickens, unicorns, dinosaurs, princesses, mermaids, dolls, toy vehicles, robots, pirates, stuffed animals, cars, motorcycles, aviation, trains, art, history, science, space, math, geography, architecture, rocks and fossils, rock music, jazz, kpop, birdwatching, nature, flowers, beach, sailing, board games, chess, puzzles, card games, tabletop rpg, lego, minecraft, pokemon, collecting, tv series, anime, comics, superheroes, star wars, harry potter, disney, science fiction, fantasy, horror, true crime, football, basketball, baseball, hockey, soccer, motorsport, home decor, vintage, astrology, faith, model building, drones]

# Only for these is something from the toy department a present for a grown-up.
playthings: [board games, chess, puzzles, card games, tabletop rpg, lego, model building, collecting, drones, magic tricks, star wars, harry potter, pokemon, anime, superheroes, disney, stuffed animals, dolls, darts, table tennis]

# Liking one of these says nothing of which book, film or record.
matters_of_taste: [reading, movies, tv series, music, vinyl records, gaming, anime, comics]

# Pursuits that the library lacks, by the interest whose gifts come closest. The embedding model
# knows too little of these: it takes kintsugi and kombucha for anime.
kin:
  animals: [reptiles, snakes, lizards, falconry, farming, cetrería]
  art: [tattoos, sculpture, graffiti, printmaking, museums, tatuajes, escultura]
  asian food: [japan, korea, china, thailand, japón]
  aviation: [paragliding, skydiving, gliding, hot air balloons, parapente, paracaidismo]
  baking: [bread, cakes]
  board games: [mahjong, dominoes, go, wargames, dominó]
  card games: [bridge, bingo, mus, truco]
  classical music: [flute, clarinet, harp, oboe, flauta]
  climbing: [caving, spelunking, parkour, slacklining, canyoning, espeleología]
  collecting: [stamps, coins, metal detecting, sellos, monedas]
  cooking: [fermenting, fermentation, kombucha, pickling, canning, preserving, jam making, sausage making, conservas]
  crafts: [kintsugi, leatherworking, leathercraft, stained glass, glassblowing, mosaics, soap making, candle making, weaving, bookbinding, basketry, resin, encuadernación, mosaicos]
  darts: [billiards, snooker, pool, billar]
  diy: [blacksmithing, welding, metalworking, restoring furniture, upcycling, herrería]
  fitness: [rowing, triathlon, calisthenics, remo]
  hiking: [geocaching, orienteering, walking]
  history: [archaeology, castles, ancient greece, vikings, reenactment, castillos]
  jazz: [trumpet, trombone, swing, trompeta]
  magic tricks: [juggling, circus, unicycling, malabares, circo]
  music: [accordion, bagpipes, banjo, mandolin, folk music, flamenco, acordeón, gaita]
  puzzles: [lockpicking, riddles, cryptography, acertijos]
  rocks and fossils: [volcanoes, caves, volcanes]
  sailing: [lighthouses, ships, faros]
  science: [weather, meteorology, biology, engineering, medicine, meteorología]
  sports: [fencing, curling, lacrosse, handball, netball, bowling, bowls, petanque, roller derby, ice skating, wrestling, water polo, frisbee, esgrima, balonmano, petanca, bolos]
  travel: [italy, france, spain, paris, cruises, road trips, italia, cruceros]

# An unknown interest whose meaning is nearest to one of these counts as near the general one.
families:
  sports: [soccer, football, basketball, baseball, tennis, padel, pickleball, golf, cricket, rugby, hockey, volleyball, skateboarding, gymnastics, table tennis, darts, skiing, surfing]
  animals: [dogs, cats, horses, chickens, unicorns, dinosaurs]
  music: [guitar, piano, drums, jazz, rock music, hip hop, kpop]
  crafts: [knitting, crochet, sewing, embroidery, pottery, woodworking, jewelry making]

# Interests to offer as taps. The spares stand in for those that are ruled out.
suggestions:
  baby: [animals, music, stuffed animals, reading, toy vehicles, sea life, dinosaurs, drawing]
  child: [animals, drawing, lego, dinosaurs, science, soccer, unicorns, crafts, space, music]
  teen: [gaming, music, sports, drawing, fashion, anime, reading, technology, movies]
  senior: [gardening, reading, puzzles, cooking, history, birdwatching, tea, music]
  colleague: [coffee, tea, reading, houseplants, chocolate, board games]
  anyone: [cooking, reading, music, travel, gardening, fitness, coffee, movies, hiking, art, board games]

# Searches for when no interest is known. A product counts if its name ends in the whole phrase,
# or if it is a small shop's and the same sort of thing.
queries:
  baby:
    en: [baby rattle, stacking toy, board book, teether, activity cube, baby blanket, bath toy, shape sorter, soft book, activity gym]
    es: [sonajero, juguete apilable, libro de tela, mordedor, cubo de actividades, manta de bebé, juguete de baño]
  child:
    en: [building set, science kit, craft kit, board game, art set, kite, marble run, floor puzzle, walkie talkie, magic set]
    es: [juego de construcción, kit de ciencia, kit de manualidades, juego de mesa, set de arte, cometa, rompecabezas]
  teen:
    en: [bluetooth speaker, party game, string lights, instant camera, wireless earbuds, card game, brain teaser, throw blanket]
    es: [altavoz bluetooth, juego de cartas, guirnalda de luces, cámara instantánea, auriculares inalámbricos]
  senior:
    en: [throw blanket, digital photo frame, bird feeder, tea sampler, wind chime]
    es: [manta de sofá, marco digital, comedero para pájaros, surtido de tés]
  colleague:
    en: [travel mug, desk plant, chocolate box, notebook, desk organizer]
    es: [taza térmica, planta de escritorio, caja de bombones, cuaderno]
  new home:
    en: [cutting board, scented candle, serving tray, coaster set, vase, ceramic planter, throw pillow]
    es: [tabla de cortar, vela aromática, bandeja, posavasos, jarrón]
  wedding:
    en: [cheese board, picture frame, serving bowl, picnic basket]
    es: [tabla de quesos, marco de fotos, ensaladera, cesta de pícnic]
  romantic:
    en: [pendant necklace, couples game, photo album, preserved rose, bathrobe, silver bracelet, gold earrings]
    es: [collar con colgante, juego para parejas, álbum de fotos, rosa eterna, albornoz]
  anyone:
    en: [throw blanket, scented candle, gift basket, bluetooth speaker, insulated tumbler, cheese board, picture frame, tea sampler, chocolate box, oil diffuser, leather journal, table lamp, fountain pen]
    es: [manta de sofá, vela aromática, cesta de regalo, altavoz bluetooth, vaso térmico, tabla de quesos, marco de fotos, caja de bombones]
