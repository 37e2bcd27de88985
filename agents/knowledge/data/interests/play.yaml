gaming:
  name: {en: gaming, es: videojuegos}
  words:
    en: [gaming, gamer, video games, videogames, computer games, playstation, ps5, xbox, nintendo, fortnite, roblox, zelda, mario, esports, video game, arcade games, ps4, nintendo switch, fifa, call of duty, league of legends, valorant, pc games, sims, animal crossing, games console, switch games, steam deck, pc gaming, elden ring, world of warcraft, overwatch, stardew valley, genshin, gta, skyrim, final fantasy, twitch, sonic, baldur's gate, retro games, rocket league, apex legends, halo, warzone, games]
    es: [videojuegos, videojuego, consola, consolas, la play, juegos de ordenador, juegos de computadora, play 5, free fire, jueguitos, la compu, brawl stars, la switch, maquinitas, a la play]
  product_words:
    en: [gaming, gamer, video game, playstation, ps5, xbox, nintendo, game controller, zelda, super mario, arcade]
    es: [gaming, gamer, videojuego, playstation, ps5, xbox, nintendo, zelda, super mario, arcade]
  queries:
    en: [gaming headset, controller stand, gaming mouse pad, gamer lamp]
    es: [auriculares gaming, soporte para mandos, alfombrilla gaming, lámpara gamer]
  child_queries:
    en: [super mario toy, kids gaming headset, mini arcade game]
    es: [juguete super mario, auriculares gaming niños, mini arcade]
  neighbours: [technology, board games, minecraft, anime]

board games:
  name: {en: board games, es: juegos de mesa}
  words:
    en: [board games, board game, boardgames, board gamer, tabletop games, game night, game nights, catan, scrabble, monopoly, wingspan, ticket to ride, backgammon, mahjong, dominoes, boardgame, strategy games]
    es: [juegos de mesa, juego de mesa, juegos de tablero, noches de juegos, parchís, dominó]
  product_words:
    en: [board game, strategy game, party game, cooperative game, catan, carcassonne, scrabble, meeple, backgammon]
    es: [juego de mesa, juego de tablero, juego de estrategia, juego cooperativo, catan, carcassonne, scrabble, parchís]
  queries:
    en: [strategy board game, party game, two player game, cooperative board game]
    es: [juego mesa estrategia, juego para fiestas, juego dos jugadores, juego mesa cooperativo]
  child_queries:
    en: [kids board game, family board game, memory game]
    es: [juego mesa niños, juego mesa familiar, juego de memoria]
  neighbours: [card games, puzzles, tabletop rpg, chess]

chess:
  name: {en: chess, es: ajedrez}
  words:
    en: [chess, chess player, chess club, grandmaster, lichess, magnus carlsen]
    es: [ajedrez, ajedrecista, club de ajedrez, juega al ajedrez, jaque mate, kasparov]
  product_words:
    en: [chess, chessboard, chessmen, staunton, checkmate, grandmaster, chess clock, chess set]
    es: [ajedrez, ajedrecista, staunton, jaque mate, tablero de ajedrez, reloj de ajedrez, piezas de ajedrez, gambito]
  queries:
    en: [wooden chess set, chess clock, chess tactics book, travel chess set]
    es: [ajedrez de madera, reloj de ajedrez, libro táctica ajedrez, ajedrez de viaje]
  child_queries:
    en: [kids chess set, kids chess book, magnetic chess]
    es: [ajedrez para niños, libro ajedrez niños, ajedrez magnético]
  neighbours: [board games, puzzles, math]

puzzles:
  name: {en: puzzles, es: rompecabezas}
  words:
    en: [puzzles, puzzle, jigsaws, jigsaw, crosswords, crossword, sudoku, brain teasers, rubik's cube, escape rooms, wordle, riddles, quizzes, trivia, pub quiz, cryptics, word games, word searches, rubiks cube, jeopardy]
    es: [rompecabezas, puzles, puzle, crucigramas, sudokus, acertijos, cubo de rubik, pasatiempos de lógica, sopas de letras, pasatiempos, autodefinidos]
  product_words:
    en: [puzzle, jigsaw puzzle, crossword, sudoku, brain teaser, speed cube, rubik, escape room]
    es: [puzle, puzzle, rompecabezas, crucigrama, sudoku, rubik, acertijos, escape room]
  queries:
    en: [1000 piece puzzle, brain teaser, puzzle board, escape room game]
    es: [puzle 1000 piezas, rompecabezas de ingenio, tablero para puzles, juego escape room]
  child_queries:
    en: [kids jigsaw puzzle, floor puzzle, kids logic game]
    es: [puzle infantil, puzle de suelo, juego lógica niños]
  neighbours: [board games, math, lego, chess]

card games:
  name: {en: card games, es: juegos de cartas}
  words:
    en: [card games, card game, playing cards, plays cards, poker, plays bridge, bridge club, cribbage, rummy, magic the gathering, mtg, bridge, cards, canasta, euchre, solitaire, texas hold em]
    es: [juegos de cartas, jugar a las cartas, juega a las cartas, naipes, póquer, el mus, al mus, al truco, brisca, cartas, partida de cartas, el tute, chinchón]
  product_words:
    en: [card game, playing cards, poker, cribbage, card shuffler, rummy, canasta, magic the gathering]
    es: [juego de cartas, baraja, naipes, póquer, poker, barajador, tapete de cartas, magic the gathering]
  queries:
    en: [premium playing cards, poker chip set, card game, card shuffler]
    es: [baraja de lujo, fichas de póquer, juego de cartas, barajador de cartas]
  child_queries:
    en: [kids card game, family card game, kids card holder]
    es: [juego cartas niños, juego cartas familiar, soporte cartas niños]
  neighbours: [board games, magic tricks, puzzles]

tabletop rpg:
  name: {en: tabletop role-playing games, es: juegos de rol}
  words:
    en: [tabletop rpg, ttrpg, dungeons and dragons, dungeons & dragons, d&d, dnd, dungeon master, pathfinder, role-playing games, critical role]
    es: [juegos de rol, juego de rol, dragones y mazmorras, rolero, rolera, partidas de rol, calabozos y dragones]
  product_words:
    en: [dnd, d&d, dungeons & dragons, dungeons and dragons, ttrpg, polyhedral dice, dice tower, dice tray, d20, dungeon master]
    es: [juego de rol, dados de rol, dados poliédricos, torre de dados, dnd, d&d, d20, dragones y mazmorras]
  queries:
    en: [polyhedral dice set, dice tray, rpg battle mat, dnd journal]
    es: [dados de rol, bandeja de dados, tapete de rol, cuaderno de rol]
  neighbours: [board games, fantasy, model building]

magic tricks:
  name: {en: magic tricks, es: trucos de magia}
  words:
    en: [magic tricks, magic, magician, card tricks, sleight of hand, illusionist, conjuring tricks]
    es: [magia, trucos de magia, mago, maga, ilusionismo, cartomagia]
  product_words:
    en: [magic trick, magic kit, magic set, magician, card trick, sleight of hand, svengali, cups and balls]
    es: [trucos de magia, juego de magia, kit de magia, cartomagia, ilusionismo, baraja trucada, svengali, magia borrás]
  queries:
    en: [magic trick set, card magic book, trick deck, coin magic]
    es: [trucos de magia, libro de cartomagia, baraja trucada, magia con monedas]
  child_queries:
    en: [kids magic kit, magician hat, kids magic book]
    es: [juego magia niños, sombrero de mago, libro magia niños]
  neighbours: [card games, puzzles, theater]

lego:
  name: {en: LEGO, es: LEGO}
  words:
    en: [lego, legos, duplo, building blocks, building bricks, minifigures, construction toys, building toys]
    es: [bloques de construcción, juegos de construcción, construcciones, minifiguras, piezas de lego, armar legos]
  product_words:
    en: [lego, duplo, minifigure, building blocks, building bricks, technic, ninjago, building set]
    es: [lego, duplo, minifigura, bloques de construcción, juego de construcción, technic, ninjago, set de construcción]
  queries:
    en: [lego icons, lego botanicals, lego technic, minifigure display case]
    es: [lego icons, lego botanicals, lego technic, vitrina minifiguras]
  child_queries:
    en: [lego classic, lego creator, lego city]
    es: [lego classic, lego creator, lego city]
  neighbours: [model building, robots, minecraft, puzzles]
  involves: [toys]

minecraft:
  name: {en: Minecraft, es: Minecraft}
  words:
    en: [minecraft, mine craft, minecrafter, redstone, creepers, enderman]
    es: [maincra, minecraftero, minecraftera, juega minecraft, jugar minecraft, mundos de minecraft]
  product_words:
    en: [minecraft, creeper, enderman, redstone, minecoins, mojang, ender dragon, diamond sword]
    es: [minecraft, creeper, enderman, redstone, minecoins, mojang, dragón del end, espada de diamante]
  queries:
    en: [minecraft lamp, lego minecraft, minecraft book, minecraft board game]
    es: [lámpara minecraft, lego minecraft, libro minecraft, juego mesa minecraft]
  child_queries:
    en: [lego minecraft, minecraft plush, minecraft figures]
    es: [lego minecraft, peluche minecraft, figuras minecraft]
  neighbours: [gaming, lego, programming]

pokemon:
  name: {en: Pokémon, es: Pokémon}
  words:
    en: [pokemon, pokemon cards, pikachu, charizard, eevee, pokemon go]
    es: [pokemones, cartas pokémon, cartas de pokémon, entrenador pokémon, entrenadora pokémon, pokebolas]
  product_words:
    en: [pokemon, pikachu, charizard, eevee, poke ball, pokeball, snorlax, bulbasaur, pokedex]
    es: [pokémon, pikachu, charizard, eevee, poké ball, pokebola, snorlax, pokédex]
  queries:
    en: [pokemon cards, pokemon card binder, pokemon building set, pokemon lamp]
    es: [cartas pokémon, álbum cartas pokémon, construcción pokémon, lámpara pokémon]
  child_queries:
    en: [pokemon cards, pokemon plush, pokemon figures]
    es: [cartas pokémon, peluche pokémon, figuras pokémon]
  neighbours: [gaming, anime, collecting, card games]

collecting:
  name: {en: collecting, es: coleccionismo}
  words:
    en: [collecting, collector, collectibles, coin collecting, collects coins, stamp collecting, collects stamps, funko, funko pops, trading cards, memorabilia]
    es: [coleccionismo, coleccionista, numismática, filatelia, colecciona monedas, colecciona sellos, funkos, cromos]
  product_words:
    en: [collectible, display case, coin album, stamp album, card binder, funko, proof set, memorabilia]
    es: [coleccionable, vitrina, álbum de monedas, álbum de sellos, numismática, filatelia, funko, coleccionismo]
  queries:
    en: [collectibles display case, coin collecting album, trading card binder, illuminated magnifier]
    es: [vitrina para colección, álbum de monedas, álbum para cromos, lupa con luz]
  neighbours: [vintage, history, model building]
