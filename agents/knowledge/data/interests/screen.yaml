movies:
  name: {en: movies, es: cine}
  words:
    en: [movies, movie, films, film buff, cinema, cinephile, movie nights, letterboxd, filmmaking, tarantino, hitchcock, westerns, rom coms, romcoms, film, every film, every movie, film major, film student, film school, criterion, the oscars, james bond, bollywood]
    es: [cine, películas, pelis, cinéfilo, cinéfila, séptimo arte, cineasta, peli, películas antiguas]
  product_words:
    en: [movie, cinema, blu-ray, popcorn maker, popcorn popper, mini projector, clapperboard, criterion collection, hollywood]
    es: [cine, película clásica, blu-ray, palomitero, máquina de palomitas, mini proyector, claqueta, hollywood]
  queries:
    en: [movie scratch poster, popcorn maker, movie trivia game, mini projector, cinema book]
    es: [póster películas rascar, máquina de palomitas, juego de cine, mini proyector, libro de cine]
  child_queries:
    en: [kids movie projector, popcorn maker, stop motion kit]
    es: [proyector infantil, máquina de palomitas, kit stop motion]
  neighbours: [tv series, theater, science fiction]

tv series:
  name: {en: TV series, es: series}
  words:
    en: [tv series, tv shows, tv, television, netflix, binge-watching, binge watching, binge watches, box sets, sitcoms, k-dramas, stranger things, breaking bad, bridgerton, reality tv, period dramas, soap operas, telly, kdramas, soaps, downton abbey, coronation street, grey's anatomy, gilmore girls, the simpsons, tv show, boxsets, sitcom]
    es: [las series, ver series, ve series, series de televisión, seriéfilo, seriéfila, telenovelas, ver la tele, doramas, maratón de series, series de netflix, la tele, series, sus novelas, culebrones, los simpson, novelas en la tele, mira novelas, ve novelas, mirar novelas, ver novelas]
  product_words:
    en: [tv series, tv show, complete series, streaming stick, netflix, stranger things, breaking bad, central perk, dunder mifflin, bridgerton]
    es: [serie de tv, serie completa, netflix, stranger things, breaking bad, central perk, fire tv stick, bridgerton]
  queries:
    en: [tv trivia game, wearable blanket, streaming stick, sofa arm tray]
    es: [juego trivia series, manta con mangas, fire tv stick, bandeja para sofá]
  neighbours: [movies, comedy, true crime]

anime:
  name: {en: anime, es: anime}
  words:
    en: [anime, manga, otaku, ghibli, studio ghibli, naruto, one piece, dragon ball, demon slayer, jujutsu kaisen, attack on titan, totoro, cosplay, weeb, sailor moon, my hero academia, evangelion, chainsaw man]
    es: [animes, mangas, el manga, animación japonesa, goku, caballeros del zodiaco, kimetsu no yaiba]
  product_words:
    en: [anime, manga, ghibli, totoro, naruto, dragon ball, demon slayer, jujutsu kaisen, luffy, gundam, nendoroid, sailor moon]
    es: [anime, ghibli, totoro, naruto, dragon ball, demon slayer, jujutsu kaisen, luffy, gundam, goku, sailor moon]
  queries:
    en: [anime figure, manga box set, studio ghibli, anime lamp, manga drawing kit]
    es: [figura anime, cómic manga, studio ghibli, lámpara anime, kit dibujo manga]
  child_queries:
    en: [totoro plush, draw manga kids, anime action figure]
    es: [peluche totoro, dibujar manga niños, figura dragon ball]
  neighbours: [comics, gaming, pokemon, drawing]

comics:
  name: {en: comics, es: cómics}
  words:
    en: [comics, comic books, comic book, graphic novels, graphic novel, comic con, webcomics, tintin, calvin and hobbes, comic]
    es: [historietas, historieta, tebeos, novela gráfica, novelas gráficas, mafalda, astérix, mortadelo]
  product_words:
    en: [comic, comic book, graphic novel, tintin, asterix, calvin and hobbes, dog man, comic strip]
    es: [cómic, novela gráfica, historieta, tebeo, tintín, astérix, mafalda, mortadelo]
  queries:
    en: [graphic novel, comic book frame, comic storage box, comic collection]
    es: [novela gráfica, marco para cómics, caja para cómics, cómic edición integral]
  child_queries:
    en: [kids graphic novel, blank comic book, dog man]
    es: [cómic infantil, cómic en blanco, policán]
  neighbours: [superheroes, anime, drawing, reading]
  involves: [books]

superheroes:
  name: {en: superheroes, es: superhéroes}
  words:
    en: [superheroes, superhero, super heroes, marvel, dc comics, avengers, batman, spider-man, spiderman, superman, wonder woman, iron man, x-men, deadpool, hulk, captain america, mcu, black panther, wolverine]
    es: [superhéroe, superheroínas, vengadores, hombre araña, mujer maravilla, capitán américa, liga de la justicia]
  product_words:
    en: [superhero, marvel, avengers, batman, spider-man, spiderman, superman, wonder woman, iron man, captain america, dc comics, hulk]
    es: [superhéroe, marvel, vengadores, batman, spider-man, spiderman, superman, mujer maravilla, iron man, capitán américa, hulk]
  queries:
    en: [marvel collectible figure, marvel encyclopedia, batman lamp, marvel board game]
    es: [figura marvel, enciclopedia marvel, lámpara batman, juego mesa marvel]
  child_queries:
    en: [superhero cape set, spiderman toy, lego marvel]
    es: [capas superhéroe niños, juguete spiderman, lego marvel]
  neighbours: [comics, movies, lego]

star wars:
  name: {en: Star Wars, es: Star Wars}
  words:
    en: [star wars, starwars, jedi, mandalorian, darth vader, yoda, grogu, lightsaber, lightsabers, skywalker]
    es: [guerra de las galaxias, mandaloriano, sable de luz, sables de luz, sable láser, estrella de la muerte]
  product_words:
    en: [star wars, jedi, mandalorian, darth vader, yoda, grogu, lightsaber, millennium falcon, r2-d2, stormtrooper, death star]
    es: [star wars, jedi, mandalorian, darth vader, yoda, grogu, sable de luz, halcón milenario, r2-d2, stormtrooper]
  queries:
    en: [lego star wars, star wars lamp, star wars book, star wars figure]
    es: [lego star wars, lámpara star wars, libro star wars, figura star wars]
  child_queries:
    en: [toy lightsaber, grogu plush, lego star wars]
    es: [sable luz juguete, peluche grogu, lego star wars]
  neighbours: [science fiction, lego, movies, space]

harry potter:
  name: {en: Harry Potter, es: Harry Potter}
  words:
    en: [harry potter, hogwarts, potterhead, gryffindor, slytherin, hufflepuff, ravenclaw, hermione, wizarding world, quidditch]
    es: [pottérico, pottérica, pottermaníaco, pottermaníaca, animales fantásticos, callejón diagon]
  product_words:
    en: [harry potter, hogwarts, gryffindor, slytherin, hufflepuff, ravenclaw, hermione, quidditch, hedwig, golden snitch, marauder's map]
    es: [harry potter, hogwarts, gryffindor, slytherin, hufflepuff, ravenclaw, hermione, quidditch, hedwig, snitch dorada, mapa del merodeador]
  queries:
    en: [harry potter wand, harry potter illustrated, hogwarts scarf, harry potter game]
    es: [varita harry potter, harry potter ilustrado, bufanda hogwarts, juego harry potter]
  child_queries:
    en: [lego harry potter, hedwig plush, hogwarts robe kids]
    es: [lego harry potter, peluche hedwig, túnica hogwarts niños]
  neighbours: [fantasy, reading, lego]

disney:
  name: {en: Disney, es: Disney}
  words:
    en: [disney, pixar, disneyland, disney world, mickey mouse, minnie mouse, lilo and stitch, toy story, lion king, moana, winnie the pooh, disney movies, frozen, elsa, encanto, stitch, mickey]
    es: [el rey león, ratón mickey, lilo y stitch, disneylandia, eurodisney, vaiana, fan de frozen]
  product_words:
    en: [disney, pixar, mickey, minnie, lilo, toy story, lion king, moana, winnie the pooh, loungefly]
    es: [disney, pixar, mickey, minnie, lilo, toy story, rey león, vaiana, moana, winnie the pooh]
  queries:
    en: [disney puzzle, disney mini backpack, disney art book, disney board game]
    es: [puzzle disney, mochila disney, libro arte disney, juego mesa disney]
  child_queries:
    en: [disney plush, disney storybook, disney figure set]
    es: [peluche disney, cuentos disney, figuras disney]
  neighbours: [movies, princesses, stuffed animals]

science fiction:
  name: {en: science fiction, es: ciencia ficción}
  words:
    en: [science fiction, sci-fi, scifi, sci fi, star trek, trekkie, doctor who, dune, asimov, cyberpunk, blade runner]
    es: [ciencia ficción, ciencia-ficción, viaje a las estrellas, distopías, novelas distópicas, el eternauta]
  product_words:
    en: [science fiction, sci-fi, star trek, doctor who, tardis, asimov, frank herbert, cyberpunk, blade runner, starship]
    es: [ciencia ficción, star trek, doctor who, tardis, asimov, frank herbert, cyberpunk, blade runner]
  queries:
    en: [science fiction novel, star trek model, dune board game, sci-fi poster]
    es: [novela ciencia ficción, maqueta star trek, juego mesa dune, póster ciencia ficción]
  neighbours: [space, star wars, fantasy, reading]

fantasy:
  name: {en: fantasy, es: fantasía}
  words:
    en: [fantasy, fantasy novels, tolkien, lord of the rings, lotr, the hobbit, game of thrones, dragons, romantasy, sanderson, narnia, the witcher, discworld, dragon books, acotar, fourth wing, percy jackson, wheel of time, pratchett, middle earth, elves, dragon]
    es: [fantasía, fantasía épica, literatura fantástica, señor de los anillos, el hobbit, juego de tronos, dragones, tierra media]
  product_words:
    en: [fantasy novel, tolkien, lord of the rings, hobbit, middle-earth, game of thrones, narnia, witcher, dragon figurine, discworld]
    es: [novela de fantasía, tolkien, señor de los anillos, hobbit, tierra media, juego de tronos, narnia, figura de dragón]
  queries:
    en: [fantasy box set, middle earth map, dragon bookends, book nook kit]
    es: [saga de fantasía, mapa tierra media, sujetalibros dragón, kit book nook]
  child_queries:
    en: [dragon toy, narnia box set, dragon book kids]
    es: [dragón de juguete, libros narnia, libro dragones niños]
  neighbours: [reading, tabletop rpg, harry potter, science fiction]

horror:
  name: {en: horror, es: terror}
  words:
    en: [horror, horror movies, horror films, scary movies, slashers, stephen king, lovecraft, ghost stories, zombies, spooky things, zombie]
    es: [terror, películas de terror, cine de terror, películas de miedo, pelis de miedo, historias de fantasmas, zombis]
  product_words:
    en: [horror, stephen king, lovecraft, cthulhu, dracula, frankenstein, slasher, ghostface, edgar allan poe, haunted]
    es: [terror, stephen king, lovecraft, cthulhu, drácula, frankenstein, ghostface, edgar allan poe]
  queries:
    en: [horror novel, horror board game, horror movie figure, horror movie poster]
    es: [novela de terror, juego mesa terror, figura película terror, póster cine terror]
  neighbours: [movies, true crime, science fiction]

true crime:
  name: {en: true crime, es: true crime}
  words:
    en: [true crime, true-crime, crime podcasts, crime documentaries, murder mysteries, murder mystery, cold cases, whodunits, detective stories, agatha christie, sherlock holmes, forensics, murder shows, murder podcasts, serial killers, dateline, crime shows, crime dramas, detective novels]
    es: [crímenes reales, crónica negra, documentales de crímenes, casos sin resolver, criminología, novela negra, novelas policiales]
  product_words:
    en: [true crime, murder mystery, cold case, unsolved case, detective, forensic, murdle, sherlock, agatha christie, crime scene]
    es: [true crime, crímenes reales, caso sin resolver, detective, criminología, murdle, sherlock, agatha christie, escena del crimen]
  queries:
    en: [cold case game, true crime book, murder mystery puzzle, detective board game]
    es: [juego resolver crimen, libro true crime, murdle, juego de detectives]
  neighbours: [puzzles, reading, tv series]

theater:
  name: {en: theater, es: teatro}
  words:
    en: [theater, theatre, musicals, musical theater, musical theatre, broadway, west end, acting, actor, actress, drama club, shakespeare, thespian, every musical, hamilton, plays and musicals, am dram, drama, school musical, school play, a musical]
    es: [teatro, musicales, obras de teatro, actriz, actuación, comedia musical, teatrero, teatrera]
  product_words:
    en: [broadway, playbill, shakespeare, musical theater, musical theatre, theater lover, puppet theater, stage makeup, opera glasses, thespian]
    es: [broadway, shakespeare, obra de teatro, teatro musical, teatro de títeres, teatro de marionetas, maquillaje teatral, dramaturgia]
  queries:
    en: [broadway musicals book, playbill binder, opera glasses, shakespeare collection]
    es: [libro de musicales, obras de teatro, prismáticos de teatro, obras shakespeare]
  child_queries:
    en: [puppet theater, hand puppets, dress up trunk]
    es: [teatro de títeres, marionetas de mano, baúl de disfraces]
  neighbours: [singing, movies, dance, reading]

comedy:
  name: {en: comedy, es: comedia}
  words:
    en: [comedy, stand-up, standup, stand up comedy, comedian, comedians, improv, monty python, telling jokes, dad jokes, snl]
    es: [comedia, comedias, monólogos, humoristas, comediantes, chistes, les luthiers, improvisación teatral]
  product_words:
    en: [comedy, comedian, joke book, dad joke, monty python, improv, funny party game, far side]
    es: [comedia, humorista, chiste, libro de humor, monty python, monólogo, les luthiers, juego de humor]
  queries:
    en: [funny party game, comedian memoir, joke book, comedy box set]
    es: [juego de humor, libro de humor, libro de chistes, humor gráfico]
  child_queries:
    en: [kids joke book, mad libs, kids charades]
    es: [chistes para niños, juego de mímica, kit de bromas]
  neighbours: [tv series, movies, card games, theater]
