reading:
  name: {en: reading, es: lectura}
  words:
    en: [reading, reads, to read, reader, books, bookworm, bookish, novels, literature, book club, book lover, booktok, fiction, thrillers, audiobooks, biographies, jane austen, bibliophile, romance novels, crime novels, paperback, paperbacks, in a book, a good book, book group, library books, the library, goodreads, bookshops, bookstores, mysteries, nonfiction, non-fiction, colleen hoover, romances, novel, mystery novels, murder novel, thriller, audiobook, bookshop, bookstore, chapter books, bookshelf, bookshelves, voracious reader]
    es: [leer, lectura, lector, lectora, libros, novelas, literatura, leyendo, lee mucho, lee muchísimo, devora libros, audiolibros, biografías, lee, novela histórica, club de lectura, librerías, ratón de biblioteca, un buen libro, novela]
  product_words:
    en: [book lover, bookmark, book light, reading light, bookend, e-reader, kindle, book sleeve, bookish, literary, reading journal, storybook]
    es: [marcapáginas, luz de lectura, sujetalibros, lector electrónico, kindle, funda para libros, literario, diario de lectura]
  queries:
    en: [book light, bookends, book sleeve, reading journal, clothbound classics]
    es: [luz de lectura, sujetalibros, funda para libros, diario de lectura, clásicos ilustrados]
  child_queries:
    en: [picture books, chapter book set, kids book light]
    es: [cuentos ilustrados, colección libros infantiles, luz lectura niños]
  neighbours: [writing, poetry, history]

writing:
  name: {en: writing, es: escritura}
  words:
    en: [writing, writer, writes, novelist, author, creative writing, screenwriting, blogger, writing a novel, short stories, fanfiction, fanfic]
    es: [escribir, escritura, escritor, escritora, novelista, guionista, escribe cuentos]
  product_words:
    en: [writer, creative writing, writing prompt, fountain pen, typewriter, novelist, hardcover notebook, storytelling]
    es: [escritor, escritura creativa, pluma estilográfica, máquina de escribir, novelista, cuaderno de tapa dura, escritora, dados de historias]
  queries:
    en: [fountain pen, hardcover notebook, writing prompt cards, creative writing book]
    es: [pluma estilográfica, cuaderno tapa dura, libro escritura creativa, dados de historias]
  neighbours: [reading, journaling, poetry, calligraphy]

poetry:
  name: {en: poetry, es: poesía}
  words:
    en: [poetry, poems, poet, poets, haiku, spoken word, mary oliver, sonnets, poem]
    es: [poesía, poemas, poeta, poetisa, versos, neruda, lorca]
  product_words:
    en: [poetry, poem, poems, poet, haiku, sonnet, emily dickinson, mary oliver]
    es: [poesía, poema, poemas, poemario, antología poética, haiku, soneto, neruda]
  queries:
    en: [poetry anthology, magnetic poetry, illustrated poems, poetry journal]
    es: [antología poética, poesía magnética, poemas ilustrados, cuaderno de poesía]
  neighbours: [reading, writing, calligraphy]

history:
  name: {en: history, es: historia}
  words:
    en: [history, history buff, historian, archaeology, ancient rome, ancient egypt, ww2, wwii, world war, medieval, mythology, vikings, ww1, wwi, civil war, military history, roman empire, romans, tudors, churchill, napoleon, castles, ancient greece, historical, reenactment, second world war, viking, roman history, american history, british history, local history, ancient history]
    es: [historia, historiador, historiadora, arqueología, antigua roma, antiguo egipto, edad media, mitología, segunda guerra mundial, guerra civil, imperio romano, romanos, egipto, castillos, vikingos]
  product_words:
    en: [history, historical, ancient rome, ancient egypt, roman empire, world war, medieval, archaeology, mythology]
    es: [historia universal, histórico, antigua roma, antiguo egipto, imperio romano, guerra mundial, medieval, arqueología, mitología]
  queries:
    en: [history book, historical map, ancient coin replica, history trivia game]
    es: [libro de historia, mapa histórico, réplica moneda romana, juego preguntas historia]
  child_queries:
    en: [kids history book, egypt dig kit, knights castle toy]
    es: [libro historia niños, kit excavación egipto, castillo caballeros juguete]
  neighbours: [genealogy, geography, politics, reading]

science:
  name: {en: science, es: ciencia}
  words:
    en: [science, scientist, chemistry, physics, biology, experiments, stem, microscopes, physicist, chemist, biologist, how things work]
    es: [ciencia, ciencias, científico, científica, química, biología, experimentos, la física]
  product_words:
    en: [science, chemistry, physics, microscope, periodic table, experiment, stem kit, crystal growing, molecule]
    es: [ciencia, química, microscopio, tabla periódica, experimentos, científico, molécula, kit stem]
  queries:
    en: [pocket microscope, physics desk toy, popular science book, periodic table display]
    es: [microscopio de bolsillo, péndulo de newton, libro divulgación científica, tabla periódica]
  child_queries:
    en: [kids science kit, kids microscope, crystal growing kit]
    es: [kit experimentos niños, microscopio infantil, kit cultivar cristales]
  neighbours: [space, math, rocks and fossils, robots]

space:
  name: {en: space, es: el espacio}
  words:
    en: [space, outer space, astronomy, stargazing, astronomer, planets, rockets, nasa, astronauts, astronaut, solar system, stars, astrophysics, night sky, spacex, black holes, astrophotography, the moon, rocket, milky way, constellations, galaxies]
    es: [el espacio, del espacio, astronomía, planetas, cohetes, astronautas, astronauta, ver las estrellas, sistema solar, las estrellas, el universo, astrofísica, vía láctea]
  product_words:
    en: [astronomy, astronaut, telescope, nasa, solar system, planetarium, outer space, star map, moon lamp, space shuttle, rocket, meteorite]
    es: [astronomía, astronauta, telescopio, nasa, sistema solar, planetario, mapa estelar, cohete, meteorito]
  queries:
    en: [astronomy book, moon lamp, beginner telescope, star map]
    es: [libro de astronomía, lámpara luna, telescopio principiantes, mapa estelar]
  child_queries:
    en: [solar system kit, rocket toy, kids space book]
    es: [kit sistema solar, cohete de juguete, libro espacio niños]
  neighbours: [science, science fiction, aviation]

math:
  name: {en: math, es: matemáticas}
  words:
    en: [math, maths, mathematics, mathematician, geometry, algebra, calculus, numbers]
    es: [matemáticas, matemática, matemático, geometría, las mates, los números]
  product_words:
    en: [math, maths, mathematics, mathematical, geometry, fibonacci, klein bottle, abacus, multiplication]
    es: [matemáticas, matemático, geometría, fibonacci, botella de klein, ábaco, multiplicar, fracciones]
  queries:
    en: [math puzzle book, klein bottle, galton board, logic game]
    es: [libro acertijos matemáticos, botella de klein, tablero de galton, juego de lógica]
  child_queries:
    en: [kids math game, pattern blocks, wooden abacus]
    es: [juego matemáticas niños, bloques geométricos, ábaco de madera]
  neighbours: [puzzles, science, chess, programming]

languages:
  name: {en: languages, es: idiomas}
  words:
    en: [languages, language learning, linguistics, polyglot, duolingo, learning spanish, learning french, learning japanese, learning italian, learning german, etymology, learning portuguese, learning korean, learning chinese, learning mandarin, herself japanese, himself japanese, herself spanish, himself spanish, studies japanese, speaks 3 languages]
    es: [idiomas, lingüística, políglota, aprender inglés, aprende inglés, aprende francés, estudia japonés, etimología, aprendiendo inglés, aprendiendo francés, aprendiendo italiano, aprendiendo japonés, aprendiendo alemán]
  product_words:
    en: [language learning, phrasebook, bilingual, vocabulary, linguistics, etymology, learn spanish, learn french, learn japanese]
    es: [idiomas, guía de conversación, bilingüe, vocabulario, lingüística, etimología, aprender inglés, aprender francés]
  queries:
    en: [bilingual short stories, language flash cards, etymology book, language learning game]
    es: [relatos bilingües, tarjetas de vocabulario, libro de etimología, juego aprender idiomas]
  neighbours: [travel, reading, geography]

philosophy:
  name: {en: philosophy, es: filosofía}
  words:
    en: [philosophy, philosopher, philosophical, stoicism, stoics, existentialism, nietzsche, socrates]
    es: [filosofía, filósofo, filósofa, estoicismo, estoicos, existencialismo, platón]
  product_words:
    en: [philosophy, philosopher, stoic, stoicism, marcus aurelius, socrates, nietzsche, aristotle]
    es: [filosofía, filósofo, estoico, estoicismo, marco aurelio, sócrates, nietzsche, aristóteles]
  queries:
    en: [philosophy book, stoic journal, philosopher bust, philosophy card game]
    es: [libro de filosofía, diario estoico, busto de filósofo, juego dilemas éticos]
  neighbours: [reading, history, politics]

politics:
  name: {en: politics, es: política}
  words:
    en: [politics, political, current affairs, current events, elections, geopolitics, activism, news junkie]
    es: [la política, de política, en política, geopolítica, elecciones, activismo, ciencias políticas, la actualidad]
  product_words:
    en: [politics, political, geopolitics, democracy, election, presidential, constitution, great speeches]
    es: [política, político, geopolítica, democracia, elecciones, presidencial, constitución, grandes discursos]
  queries:
    en: [political biography, political board game, geopolitics book, great speeches book]
    es: [biografía política, juego mesa política, libro de geopolítica, libro grandes discursos]
  neighbours: [history, philosophy, reading]

geography:
  name: {en: geography, es: geografía}
  words:
    en: [geography, maps, cartography, atlases, flags, geoguessr, globes]
    es: [geografía, mapas, cartografía, banderas, globos terráqueos, países y capitales]
  product_words:
    en: [geography, world map, world atlas, world globe, desk globe, cartography, relief map, flags of the world]
    es: [geografía, mapamundi, atlas mundial, globo terráqueo, cartografía, mapa en relieve, banderas del mundo, mapa del mundo]
  queries:
    en: [desk globe, world atlas, world map print, geography game]
    es: [globo terráqueo, atlas mundial, lámina mapamundi, juego de geografía]
  child_queries:
    en: [kids atlas, world map puzzle, kids globe]
    es: [atlas infantil, puzle mapamundi, globo terráqueo infantil]
  neighbours: [travel, history, languages]

architecture:
  name: {en: architecture, es: arquitectura}
  words:
    en: [architecture, architect, buildings, skyscrapers, bauhaus, brutalism, frank lloyd wright]
    es: [arquitectura, arquitecto, arquitecta, edificios, rascacielos, gaudí, urbanismo]
  product_words:
    en: [architecture, architect, bauhaus, brutalist, frank lloyd wright, gaudi, skyscraper, le corbusier]
    es: [arquitectura, arquitecto, bauhaus, brutalista, frank lloyd wright, gaudí, escalímetro, le corbusier]
  queries:
    en: [architecture book, lego architecture, architectural print, architect scale ruler]
    es: [libro de arquitectura, lego architecture, lámina de arquitectura, escalímetro]
  neighbours: [art, model building, lego, drawing]

genealogy:
  name: {en: genealogy, es: genealogía}
  words:
    en: [genealogy, family history, family tree, ancestry, ancestors, genealogist]
    es: [genealogía, árbol genealógico, historia familiar, antepasados, genealogista, raíces familiares]
  product_words:
    en: [genealogy, family tree, family history, ancestry, ancestor, pedigree chart, life story journal, archival box]
    es: [genealogía, árbol genealógico, historia familiar, antepasados, genealógico, árbol familiar, heráldica, test de adn]
  queries:
    en: [family tree chart, family history journal, archival photo box, ancestry dna kit]
    es: [árbol genealógico, libro historia familiar, caja archivo fotos, test adn orígenes]
  neighbours: [history, writing, photography]

rocks and fossils:
  name: {en: rocks and fossils, es: rocas y fósiles}
  words:
    en: [rocks and fossils, fossils, geology, minerals, rock collecting, collects rocks, rockhound, geodes, crystals, paleontology, geologist, rocks, gemstones, fossil]
    es: [fósiles, geología, minerales, rocas, geodas, paleontología, colecciona piedras, piedras]
  product_words:
    en: [fossil specimen, fossil collection, fossil dig, geology, geode, mineral specimen, rock tumbler, rock collection, ammonite, trilobite]
    es: [fósiles, geología, geoda, colección de minerales, pulidora de rocas, amonita, trilobites, drusa]
  queries:
    en: [mineral specimen set, ammonite fossil, rock tumbler, geology hammer]
    es: [colección de minerales, fósil amonita, pulidora de rocas, martillo de geólogo]
  child_queries:
    en: [break open geodes, fossil dig kit, kids rock collection]
    es: [geodas para abrir, kit excavación fósiles, minerales para niños]
  neighbours: [science, dinosaurs, nature]
