- id: amber-clip-on-book-light
  name: {en: Amber clip-on book light, es: Luz de lectura ámbar con pinza}
  about:
    en: "A warm, rechargeable glow for one more chapter without waking anyone."
    es: "Una luz cálida y recargable para leer otro capítulo sin despertar a nadie."
  search: {en: amber rechargeable book light, es: luz de lectura ámbar recargable}
  interests: [reading]
  ages: [7, 99]
  price: [11, 19]
  involves: [electronics]
  icon: lamp
  role: fix
  kinds: [practical]
  needs: [sight]

- id: from-the-library-of-embosser
  name: {en: Personal library embosser, es: Sello en relieve de biblioteca personal}
  about:
    en: "It presses their name into a title page, so lent books find their way home."
    es: "Marca su nombre en la primera página para que los libros prestados vuelvan."
  search: {en: personalized library book embosser, es: sello en seco ex libris personalizado}
  interests: [reading]
  suits: [teacher]
  ages: [14, 99]
  price: [16, 28]
  icon: stamp
  role: keepsake
  level: expert
  appeal: delight
  kinds: [personal]
  needs: [hands]

- id: padded-paperback-sleeve
  name: {en: Padded book sleeve, es: Funda acolchada para libros}
  about:
    en: "It keeps corners crisp in a bag full of keys."
    es: "Protege las esquinas en un bolso lleno de llaves."
  search: {en: padded fabric book sleeve, es: funda acolchada para libros}
  interests: [reading]
  ages: [10, 99]
  price: [12, 21]
  icon: book-marked
  role: gear
  kinds: [practical]

- id: clothbound-classics-pair
  name: {en: Two clothbound classics, es: Dos clásicos encuadernados en tela}
  about:
    en: "Old favorites in patterned cloth with a ribbon, to replace the broken paperbacks."
    es: "Viejos favoritos en tela estampada y con cinta, para jubilar los de bolsillo."
  search: {en: clothbound classics hardcover, es: clásicos edición tapa dura tela}
  interests: [reading]
  ages: [14, 99]
  price: [36, 56]
  involves: [books]
  icon: book-heart
  role: read
  kinds: [luxury]
  needs: [sight]

- id: three-months-of-audiobooks
  name: {en: Three months of audiobooks, es: Tres meses de audiolibros}
  about:
    en: "A new book each month for walks and washing-up, delivered by email."
    es: "Un libro nuevo cada mes para pasear o fregar, enviado por correo electrónico."
  search: {en: audiobook gift membership 3 months, es: suscripción audiolibros regalo 3 meses}
  interests: [reading]
  ages: [14, 99]
  price: [36, 50]
  involves: [books, subscriptions]
  form: digital
  icon: book-headphones
  role: read
  needs: [hearing]

- id: glare-free-waterproof-e-reader
  name: {en: Glare-free e-reader, es: Lector electrónico sin reflejos}
  about:
    en: "A library that weighs less than a paperback, with type as large as they like."
    es: "Una biblioteca que pesa menos que un libro, con la letra tan grande como quiera."
  search: {en: e-reader 6 inch front light, es: lector libros electrónicos con luz}
  interests: [reading]
  ages: [11, 99]
  price: [110, 160]
  involves: [electronics, screens, books]
  icon: tablet
  role: gear
  needs: [sight]

- id: starring-the-child-picture-book
  name: {en: Picture book starring the child, es: Cuento protagonizado por el niño}
  about:
    en: "Their name and likeness run through the whole story."
    es: "Su nombre y su aspecto aparecen en toda la historia."
  search: {en: personalized children's story book, es: cuento personalizado infantil}
  interests: [reading]
  suits: [child]
  ages: [2, 8]
  price: [26, 42]
  involves: [books]
  icon: book-user
  role: read
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: roald-dahl-boxed-stories
  name: {en: Roald Dahl boxed set, es: Estuche de Roald Dahl}
  about:
    en: "Matilda, Charlie and the BFG, for reading aloud now and alone soon."
    es: "Matilda, Charlie y el Gran Gigante Bonachón, primero en voz alta y luego a solas."
  search: {en: roald dahl box set, es: estuche roald dahl libros}
  interests: [reading]
  ages: [7, 12]
  price: [32, 56]
  involves: [books]
  icon: library
  role: read
  needs: [sight]

- id: gruffalo-read-aloud
  name: {en: The Gruffalo, es: El Grúfalo}
  about:
    en: "A rhyming tale of a quick-witted mouse that children soon know by heart."
    es: "La historia rimada de un ratón astuto, que pronto se sabe de memoria."
  search: {en: the gruffalo picture book, es: el grúfalo libro}
  interests: [reading, gruffalo]
  suits: [child]
  ages: [3, 7]
  price: [8, 15]
  involves: [books]
  icon: book-open
  role: read
  level: basic
  needs: [sight]

- id: bird-by-bird-lamott
  name: {en: Bird by Bird, es: Pájaro a pájaro}
  about:
    en: "Anne Lamott's funny, forgiving advice on getting a bad first draft written."
    es: "Los consejos divertidos e indulgentes de Anne Lamott para terminar un mal primer borrador."
  search: {en: bird by bird anne lamott, es: pájaro a pájaro anne lamott}
  interests: [writing]
  ages: [15, 99]
  price: [12, 19]
  involves: [books]
  icon: bird
  role: learn
  needs: [sight]

- id: waterproof-shower-notepad
  name: {en: Waterproof notepad, es: Libreta impermeable}
  about:
    en: "It hangs in the shower, where the plot problems get solved."
    es: "Se cuelga en la ducha, que es donde se resuelven las tramas."
  search: {en: waterproof shower notepad, es: libreta impermeable ducha}
  interests: [writing]
  ages: [13, 99]
  price: [9, 15]
  icon: shower-head
  role: fix
  kinds: [quirky]
  needs: [sight]

- id: picture-story-dice
  name: {en: Story dice, es: Dados de historias}
  about:
    en: "Roll nine pictures and link them into a tale."
    es: "Se tiran nueve dibujos y se enlazan en un relato."
  search: {en: rory's story cubes, es: story cubes dados}
  interests: [writing, board games]
  ages: [6, 99]
  price: [9, 15]
  involves: [toys]
  icon: dices
  role: play
  needs: [sight]

- id: everyday-steel-nib-fountain-pen
  name: {en: Everyday fountain pen, es: Pluma estilográfica de diario}
  about:
    en: "A smooth steel nib that needs no pressure over a long session."
    es: "Un plumín de acero suave que no exige presión en sesiones largas."
  search: {en: lamy safari fountain pen, es: pluma lamy safari}
  interests: [writing, calligraphy, journaling, poetry]
  suits: [graduation]
  ages: [12, 99]
  price: [25, 38]
  icon: pen-tool
  role: upgrade
  needs: [sight, hands]

- id: manuscript-drafting-software
  name: {en: Scrivener license, es: Licencia de Scrivener}
  about:
    en: "Software that keeps chapters, notes and research in one movable outline."
    es: "Un programa que reúne capítulos, notas y documentación en un esquema flexible."
  search: {en: scrivener software license, es: licencia scrivener}
  interests: [writing]
  ages: [16, 99]
  price: [50, 62]
  involves: [screens]
  form: digital
  icon: laptop
  role: gear
  needs: [sight]

- id: editors-first-chapter-critique
  name: {en: An editor's read of their first chapter, es: Informe editorial de su primer capítulo}
  about:
    en: "Written notes from a professional, for a writer who has said they want them."
    es: "Comentarios de un profesional, para quien ya ha dicho que los quiere."
  search: {en: first chapter manuscript critique, es: informe de lectura editorial manuscrito}
  interests: [writing]
  ages: [18, 99]
  price: [70, 140]
  form: digital
  icon: file-pen-line
  role: learn
  level: expert
  appeal: delight
  kinds: [personal]

- id: magnetic-poetry-words
  name: {en: Magnetic poetry, es: Poesía magnética}
  about:
    en: "Hundreds of word tiles make the fridge door a shared first draft."
    es: "Cientos de palabras imantadas convierten la nevera en un borrador compartido."
  search: {en: magnetic poetry kit, es: imanes palabras poesía magnética}
  interests: [poetry, writing]
  ages: [12, 99]
  price: [13, 22]
  icon: magnet
  role: play
  kinds: [quirky]
  needs: [sight]

- id: poetry-pharmacy-anthology
  name: {en: Poems prescribed for every mood, es: Poemas para cada estado de ánimo}
  about:
    en: "An anthology arranged by what ails the reader, from heartbreak to Monday."
    es: "Una antología ordenada según lo que duela, del desamor a los lunes."
  search: {en: the poetry pharmacy book, es: antología poemas para cada momento}
  interests: [poetry, reading]
  ages: [15, 99]
  price: [13, 21]
  involves: [books]
  icon: book-heart
  role: read
  appeal: delight
  needs: [sight]

- id: neruda-bilingual-odes
  name: {en: Neruda's odes to common things, es: Odas elementales de Neruda}
  about:
    en: "Praise for socks, onions and scissors that changes how a kitchen looks."
    es: "Elogios a la cebolla, el tomate y el pan que cambian la forma de mirar la cocina."
  search: {en: neruda odes to common things, es: neruda odas elementales}
  interests: [poetry, reading]
  ages: [14, 99]
  price: [15, 27]
  involves: [books]
  icon: feather
  role: read
  needs: [sight]

- id: poem-for-every-day-illustrated
  name: {en: An illustrated poem for every day, es: Un poema ilustrado para cada día}
  about:
    en: "A big family anthology with one short nature poem for each bedtime of the year."
    es: "Una gran antología familiar con un poema breve para cada noche del año."
  search: {en: sing a song of seasons nature poem each day, es: antología poesía infantil ilustrada}
  interests: [poetry, reading]
  ages: [4, 11]
  price: [26, 42]
  involves: [books]
  icon: calendar-heart
  role: read
  needs: [sight]

- id: typewritten-commissioned-poem
  name: {en: A poem written for them, es: Un poema escrito por encargo}
  about:
    en: "Tell a poet a few true things and receive one typewritten original."
    es: "Se le cuentan unas verdades a un poeta, que entrega un original a máquina."
  search: {en: custom typewritten poem, es: poema personalizado máquina de escribir}
  interests: [poetry]
  suits: [romantic]
  ages: [16, 99]
  price: [30, 58]
  icon: scroll-text
  role: keepsake
  level: expert
  appeal: delight
  kinds: [personal]

- id: small-group-poetry-workshop
  name: {en: Online poetry workshop, es: Taller de poesía en línea}
  about:
    en: "Several weeks of prompts and close reading with a published poet."
    es: "Varias semanas de ejercicios y lectura atenta con un poeta publicado."
  search: {en: online poetry writing workshop, es: taller de poesía online}
  interests: [poetry, writing]
  ages: [17, 99]
  price: [90, 180]
  involves: [screens]
  form: digital
  icon: users-round
  role: learn
  level: expert

- id: history-in-100-objects
  name: {en: A History of the World in 100 Objects, es: La historia del mundo en 100 objetos}
  about:
    en: "Two million years told through things in the British Museum, one short chapter each."
    es: "Dos millones de años contados con piezas del Museo Británico, en capítulos breves."
  search: {en: a history of the world in 100 objects, es: la historia del mundo en 100 objetos}
  interests: [history, art, reading]
  ages: [14, 99]
  price: [16, 28]
  involves: [books]
  icon: amphora
  role: read
  kinds: [educational]
  needs: [sight]

- id: timeline-ordering-card-game
  name: {en: Timeline card game, es: Juego de cartas Timeline}
  about:
    en: "Did the corkscrew come before the telescope? Place each card in order to win."
    es: "¿Fue antes el sacacorchos o el telescopio? Gana quien ordene bien sus cartas."
  search: {en: timeline card game, es: timeline juego de cartas}
  interests: [history, card games, board games]
  ages: [8, 99]
  price: [11, 18]
  icon: timeline
  role: play
  kinds: [educational]
  needs: [sight]

- id: egyptian-tomb-excavation-kit
  name: {en: Egyptian pyramid dig, es: Excavación de una pirámide egipcia}
  about:
    en: "Chisel into a plaster pyramid to uncover a sarcophagus and amulets."
    es: "Se pica una pirámide de yeso hasta dar con un sarcófago y amuletos."
  search: {en: egyptian pyramid dig kit, es: kit excavación pirámide egipcia}
  interests: [history]
  ages: [6, 11]
  price: [12, 21]
  involves: [toys, mess]
  icon: pyramid
  role: project
  kinds: [educational]
  needs: [sight, hands]

- id: street-through-time-book
  name: {en: A Street Through Time, es: Una calle a través del tiempo}
  about:
    en: "One riverside spot drawn in busy detail across twelve thousand years."
    es: "Un mismo lugar junto al río, dibujado con detalle a lo largo de doce mil años."
  search: {en: a street through time book, es: libro una calle a través del tiempo}
  interests: [history, architecture]
  ages: [6, 12]
  price: [14, 22]
  involves: [books]
  icon: book-image
  role: read
  appeal: delight
  kinds: [educational]
  needs: [sight]

- id: genuine-roman-bronze-coin
  name: {en: A real Roman coin, es: Una moneda romana auténtica}
  about:
    en: "A fourth-century bronze from a reputable dealer, with its emperor identified."
    es: "Un bronce del siglo IV de un comerciante fiable, con su emperador identificado."
  search: {en: authentic ancient roman coin certificate, es: moneda romana auténtica certificado}
  interests: [history, collecting]
  suits: [has everything]
  ages: [12, 99]
  price: [28, 55]
  icon: coins
  role: display
  level: expert
  appeal: delight

- id: old-map-of-their-town
  name: {en: Antique map of their town, es: Mapa antiguo de su ciudad}
  about:
    en: "A fine reproduction showing what stood on their street a century or two ago."
    es: "Una buena reproducción que muestra qué había en su calle hace uno o dos siglos."
  search: {en: antique city map reproduction print, es: reproducción mapa antiguo ciudad}
  interests: [history, geography, genealogy, vintage]
  ages: [18, 99]
  price: [26, 50]
  involves: [decor]
  icon: map
  role: display
  level: expert
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: historic-sites-annual-pass
  name: {en: A year's pass to historic sites, es: Pase anual a lugares históricos}
  about:
    en: "Castles, battlefields and old houses for twelve months of weekends."
    es: "Castillos, yacimientos y palacios para doce meses de fines de semana."
  search: {en: historic sites gift membership, es: pase anual monumentos y museos}
  interests: [history, architecture]
  suits: [retirement]
  ages: [18, 99]
  price: [65, 120]
  involves: [outings, subscriptions]
  form: experience
  icon: castle
  role: join
  needs: [mobility]

- id: lit-pocket-microscope
  name: {en: Pocket microscope, es: Microscopio de bolsillo}
  about:
    en: "Set it on a leaf, a banknote or a sleeve and see it a hundred times larger."
    es: "Se apoya en una hoja, un billete o una manga y los muestra cien veces más grandes."
  search: {en: pocket microscope 60x 120x, es: microscopio de bolsillo 60x 120x}
  interests: [science, nature, insects]
  ages: [6, 99]
  price: [12, 19]
  involves: [electronics]
  icon: microscope
  role: gear
  appeal: delight
  kinds: [educational]
  needs: [sight]

- id: what-if-munroe
  name: {en: "What If?", es: "¿Qué pasaría si...?"}
  about:
    en: "Randall Munroe answers absurd questions with real physics and stick figures."
    es: "Randall Munroe responde preguntas absurdas con física de verdad y monigotes."
  search: {en: what if randall munroe, es: qué pasaría si randall munroe}
  interests: [science, math, space]
  ages: [12, 99]
  price: [13, 22]
  involves: [books]
  icon: atom
  role: read
  kinds: [funny, geeky]
  needs: [sight]

- id: crookes-light-mill
  name: {en: Crookes radiometer, es: Radiómetro de Crookes}
  about:
    en: "Vanes in a glass bulb spin in sunlight, for a reason that puzzled physicists for years."
    es: "Unas aspas giran al sol dentro de una ampolla, por una causa que intrigó a los físicos."
  search: {en: crookes radiometer, es: radiómetro de crookes}
  interests: [science]
  ages: [12, 99]
  price: [15, 28]
  involves: [decor]
  icon: sun
  role: display
  kinds: [quirky, geeky]
  needs: [sight]

- id: first-fizzing-lab-set
  name: {en: First science lab, es: Primer laboratorio de ciencias}
  about:
    en: "Chunky test tubes and picture cards for fizzing, mixing and floating things."
    es: "Tubos de ensayo grandes y fichas ilustradas para mezclar, burbujear y hacer flotar."
  search: {en: preschool science lab set, es: mi primer laboratorio ciencias niños}
  interests: [science]
  ages: [4, 8]
  price: [16, 28]
  involves: [toys, mess]
  icon: test-tubes
  role: project
  kinds: [educational]
  needs: [sight, hands]

- id: grow-colored-crystals-kit
  name: {en: Crystal growing kit, es: Kit para cultivar cristales}
  about:
    en: "A seed rock in a jar becomes a colored cluster over a week of checking."
    es: "Una piedra en un frasco se vuelve un racimo de cristales en una semana."
  search: {en: crystal growing kit, es: kit cultivo de cristales}
  interests: [science, rocks and fossils]
  ages: [8, 13]
  price: [13, 23]
  involves: [toys, mess]
  icon: gem
  role: project
  kinds: [educational]
  needs: [sight]

- id: coffee-cup-stirling-engine
  name: {en: Stirling engine for the desk, es: Motor Stirling de sobremesa}
  about:
    en: "Stand it on a cup of hot water and the flywheel runs on the warmth alone."
    es: "Sobre una taza de agua caliente, el volante gira solo con el calor."
  search: {en: low temperature stirling engine, es: motor stirling baja temperatura}
  interests: [science, model building]
  ages: [13, 99]
  price: [28, 50]
  icon: cog
  role: display
  level: expert
  appeal: delight
  kinds: [geeky]
  needs: [sight]

- id: science-center-day-tickets
  name: {en: A day at a hands-on science center, es: Un día en un museo de ciencia interactivo}
  about:
    en: "Two tickets to a place where everything is meant to be touched."
    es: "Dos entradas a un lugar donde todo está hecho para tocarse."
  search: {en: science museum tickets, es: entradas museo de ciencias}
  interests: [science, space]
  ages: [4, 99]
  price: [32, 58]
  involves: [outings]
  form: experience
  icon: flask-round
  role: outing
  kinds: [for two, educational]
  needs: [sight]

- id: glass-optics-compound-microscope
  name: {en: Compound microscope with slides, es: Microscopio compuesto con preparaciones}
  about:
    en: "A metal body and glass lenses good enough to watch life in pond water."
    es: "Cuerpo de metal y lentes de vidrio para observar la vida en una gota de charca."
  search: {en: student compound microscope with slides, es: microscopio compuesto estudiantes preparaciones}
  interests: [science]
  ages: [9, 99]
  price: [75, 135]
  involves: [electronics]
  icon: microscope
  role: gear
  kinds: [educational]
  needs: [sight, hands]

- id: rotating-star-wheel
  name: {en: Star wheel, es: Planisferio celeste}
  about:
    en: "Dial in the date and hour to see which constellations are overhead."
    es: "Se ajustan la fecha y la hora para ver qué constelaciones hay en el cielo."
  search: {en: planisphere star wheel, es: planisferio celeste giratorio}
  interests: [space, camping]
  ages: [8, 99]
  price: [10, 17]
  icon: star
  role: gear
  level: basic
  kinds: [educational]
  needs: [sight]

- id: campo-del-cielo-meteorite
  name: {en: A piece of a real meteorite, es: Un fragmento de meteorito auténtico}
  about:
    en: "A small lump of iron older than the Earth's crust, boxed with its origin."
    es: "Un trocito de hierro más antiguo que la corteza terrestre, con ficha de origen."
  search: {en: genuine meteorite specimen certificate, es: meteorito auténtico con certificado}
  interests: [space, rocks and fossils, science]
  ages: [9, 99]
  price: [15, 28]
  icon: stone
  role: display
  level: expert
  appeal: delight
  kinds: [geeky]

- id: glowing-ceiling-solar-system
  name: {en: Glow-in-the-dark planets and stars, es: Planetas y estrellas luminosos}
  about:
    en: "A solar system to hang over the bed, in the right order."
    es: "Un sistema solar para colgar sobre la cama, en el orden correcto."
  search: {en: glow in the dark planets and stars, es: planetas y estrellas fluorescentes techo}
  interests: [space]
  ages: [4, 10]
  price: [10, 18]
  involves: [decor]
  icon: orbit
  role: display
  needs: [sight]

- id: stomp-launched-foam-rockets
  name: {en: Stomp rockets, es: Cohetes de pisotón}
  about:
    en: "Jump on the pad and a foam rocket clears the treetops."
    es: "Un salto sobre la bomba y el cohete de espuma supera los árboles."
  search: {en: stomp rocket launcher, es: lanzacohetes de pie espuma}
  interests: [space, science]
  ages: [4, 10]
  price: [15, 25]
  involves: [toys]
  icon: rocket
  role: play
  needs: [mobility]

- id: astro-cat-space-book
  name: {en: Professor Astro Cat's Frontiers of Space, es: El profesor Astro Cat y las fronteras del espacio}
  about:
    en: "Real astronomy in bold retro pictures, explained by a cat in a helmet."
    es: "Astronomía de verdad con ilustraciones retro, explicada por un gato con casco."
  search: {en: professor astro cat's frontiers of space, es: profesor astro cat fronteras del espacio}
  interests: [space, science]
  ages: [6, 11]
  price: [16, 26]
  involves: [books]
  icon: book-image
  role: read
  kinds: [educational]
  needs: [sight]

- id: relief-moon-globe-lamp
  name: {en: Moon lamp with real craters, es: Lámpara lunar con cráteres reales}
  about:
    en: "A large globe shaped from lunar survey data, lit from within."
    es: "Una esfera grande modelada con datos lunares e iluminada por dentro."
  search: {en: 3d moon lamp large, es: lámpara luna 3d grande}
  interests: [space]
  ages: [6, 99]
  price: [24, 40]
  involves: [electronics, decor]
  icon: moon
  role: display
  needs: [sight]

- id: observatory-telescope-night
  name: {en: A night at an observatory, es: Una noche en un observatorio}
  about:
    en: "Two places at a big telescope, with an astronomer to point it at Saturn."
    es: "Dos plazas ante un gran telescopio, con un astrónomo que lo apunte a Saturno."
  search: {en: observatory stargazing night tickets, es: visita nocturna observatorio astronómico}
  interests: [space, science]
  ages: [7, 99]
  price: [35, 70]
  involves: [outings]
  form: experience
  icon: moon-star
  role: outing
  appeal: delight
  kinds: [for two]
  needs: [sight]

- id: tabletop-dobsonian-telescope
  name: {en: Tabletop reflector telescope, es: Telescopio reflector de mesa}
  about:
    en: "Steady and simple to aim, it shows lunar craters and Jupiter's moons on the first night."
    es: "Estable y fácil de apuntar, muestra cráteres y las lunas de Júpiter la primera noche."
  search: {en: tabletop dobsonian telescope, es: telescopio dobson de mesa}
  interests: [space, science]
  ages: [10, 99]
  price: [100, 190]
  icon: telescope
  role: gear
  level: basic
  needs: [sight, space]

- id: set-pattern-card-game
  name: {en: SET card game, es: Juego de cartas SET}
  about:
    en: "A race to spot patterns, with a surprising amount of geometry underneath."
    es: "Una carrera por detectar patrones que esconde mucha geometría."
  search: {en: set card game visual perception, es: set juego de cartas percepción visual}
  interests: [math, card games, puzzles]
  ages: [6, 99]
  price: [11, 17]
  icon: shapes
  role: play
  kinds: [geeky]
  needs: [sight]

- id: humble-pi-parker
  name: {en: Humble Pi, es: Pifias matemáticas}
  about:
    en: "Matt Parker on the bridges, lotteries and spreadsheets undone by small errors."
    es: "Matt Parker repasa puentes, loterías y hojas de cálculo arruinados por pequeños errores."
  search: {en: humble pi matt parker, es: pifias matemáticas matt parker}
  interests: [math, science, programming]
  ages: [14, 99]
  price: [13, 21]
  involves: [books]
  icon: pi
  role: read
  kinds: [funny, geeky]
  needs: [sight]

- id: wooden-pattern-block-set
  name: {en: Wooden pattern blocks, es: Bloques geométricos de madera}
  about:
    en: "Hexagons, rhombuses and triangles that teach symmetry by making pictures."
    es: "Hexágonos, rombos y triángulos que enseñan simetría formando dibujos."
  search: {en: wooden pattern blocks with cards, es: bloques geométricos madera con tarjetas}
  interests: [math, puzzles]
  ages: [3, 8]
  price: [13, 22]
  involves: [toys]
  icon: hexagon
  role: play
  kinds: [educational]

- id: shut-the-box-dice-game
  name: {en: Shut the Box, es: Cierra la caja}
  about:
    en: "An old dice game that makes adding up to twelve second nature."
    es: "Un viejo juego de dados con el que sumar hasta doce sale solo."
  search: {en: shut the box wooden dice game, es: cierra la caja juego madera}
  interests: [math, board games]
  ages: [6, 99]
  price: [12, 22]
  icon: dice-6
  role: play
  kinds: [educational]

- id: blown-glass-klein-bottle
  name: {en: Glass Klein bottle, es: Botella de Klein de vidrio}
  about:
    en: "A surface with no inside or outside, as near as three dimensions allow."
    es: "Una superficie sin dentro ni fuera, hasta donde permiten tres dimensiones."
  search: {en: glass klein bottle, es: botella de klein vidrio}
  interests: [math, science]
  ages: [15, 99]
  price: [35, 65]
  involves: [decor]
  icon: infinity
  role: display
  level: expert
  appeal: delight
  kinds: [quirky, geeky]

- id: desktop-galton-board
  name: {en: Galton board, es: Tablero de Galton}
  about:
    en: "Flip it and thousands of beads fall at random into a bell curve."
    es: "Al girarlo, miles de bolitas caen al azar y forman una campana de Gauss."
  search: {en: galton board desktop, es: tablero de galton}
  interests: [math, science]
  ages: [12, 99]
  price: [40, 70]
  involves: [decor]
  icon: chart-column
  role: display
  level: expert
  appeal: delight
  kinds: [geeky]
  needs: [sight]

- id: byrnes-euclid-in-color
  name: {en: Byrne's Euclid in color, es: El Euclides de Byrne a color}
  about:
    en: "A fine edition of the 1847 Elements, whose proofs use colored shapes for letters."
    es: "Una cuidada edición de los Elementos de 1847, con figuras de colores en vez de letras."
  search: {en: oliver byrne elements of euclid hardcover, es: oliver byrne elementos de euclides}
  interests: [math, art]
  ages: [15, 99]
  price: [50, 95]
  involves: [books]
  icon: drafting-compass
  role: read
  level: expert
  appeal: delight
  kinds: [luxury]
  needs: [sight]

- id: untranslatable-words-illustrated
  name: {en: Illustrated untranslatable words, es: Palabras intraducibles ilustradas}
  about:
    en: "Fifty words that other languages have and yours could use."
    es: "Cincuenta palabras que otros idiomas tienen y al nuestro le vendrían bien."
  search: {en: lost in translation ella frances sanders, es: lost in translation palabras intraducibles libro}
  interests: [languages, writing]
  ages: [12, 99]
  price: [12, 19]
  involves: [books]
  icon: languages
  role: read
  needs: [sight]

- id: parallel-text-short-stories
  name: {en: Short stories in parallel text, es: Relatos en edición bilingüe}
  about:
    en: "The language they are learning on the left, a translation on the right."
    es: "El idioma que estudia a la izquierda y la traducción a la derecha."
  search: {en: parallel text short stories, es: relatos edición bilingüe}
  interests: [languages, reading]
  ages: [14, 99]
  price: [12, 19]
  involves: [books]
  icon: book-open-text
  role: read
  kinds: [educational]
  needs: [sight]

- id: household-vocabulary-labels
  name: {en: Vocabulary stickers for the house, es: Pegatinas de vocabulario para la casa}
  about:
    en: "Label the mirror, kettle and door, and the words sink in unasked."
    es: "Con el espejo, la tetera y la puerta etiquetados, las palabras se aprenden solas."
  search: {en: language learning stickers household labels, es: pegatinas vocabulario idiomas casa}
  interests: [languages]
  ages: [8, 99]
  price: [11, 19]
  icon: tags
  role: learn
  level: basic
  appeal: dull
  kinds: [educational]
  needs: [sight]

- id: native-speaker-conversation-lessons
  name: {en: Three conversations with a native tutor, es: Tres conversaciones con un profesor nativo}
  about:
    en: "Video lessons for the part that apps cannot teach: speaking up."
    es: "Clases por vídeo para lo que no enseñan las aplicaciones: lanzarse a hablar."
  search: {en: online language tutor gift card, es: tarjeta regalo clases de idiomas online}
  interests: [languages]
  ages: [14, 99]
  price: [40, 70]
  involves: [screens, vouchers]
  form: digital
  icon: speech
  role: learn
  level: expert
  needs: [hearing]

- id: asterix-in-their-new-language
  name: {en: Asterix in the language they study, es: Astérix en el idioma que estudia}
  about:
    en: "A three-story volume where the pictures carry a learner through the slang."
    es: "Un tomo de tres aventuras cuyos dibujos ayudan a entender las expresiones."
  search: {en: asterix omnibus foreign language edition, es: astérix integral edición francés inglés}
  interests: [languages, comics]
  ages: [11, 99]
  price: [25, 42]
  involves: [books]
  icon: message-circle-more
  role: read
  level: expert
  appeal: delight
  kinds: [educational]
  needs: [sight]

- id: year-of-language-lessons-app
  name: {en: A year of structured language lessons, es: Un año de lecciones de idiomas}
  about:
    en: "Fifteen minutes a day of dialogue and grammar, starting today."
    es: "Quince minutos diarios de diálogos y gramática, desde hoy."
  search: {en: babbel 12 month gift subscription, es: babbel suscripción 12 meses regalo}
  interests: [languages, travel]
  ages: [14, 99]
  price: [75, 130]
  involves: [screens, subscriptions]
  form: digital
  icon: smartphone
  role: learn
  level: basic
  kinds: [educational]

- id: meditations-pocket-hardback
  name: {en: Marcus Aurelius's Meditations, es: Meditaciones de Marco Aurelio}
  about:
    en: "An emperor's private notes on staying decent, in a modern translation."
    es: "Las notas privadas de un emperador sobre cómo obrar bien, en traducción moderna."
  search: {en: meditations marcus aurelius hardcover, es: meditaciones marco aurelio tapa dura}
  interests: [philosophy, history]
  ages: [15, 99]
  price: [12, 22]
  involves: [books]
  icon: scroll
  role: read
  level: basic
  needs: [sight]

- id: trolley-problem-party-game
  name: {en: Trolley problem party game, es: Juego del dilema del tranvía}
  about:
    en: "Teams argue over which track deserves it, and ethics gets very loud."
    es: "Los equipos discuten qué vía lo merece, y la ética sube de volumen."
  search: {en: trial by trolley game, es: trial by trolley juego de mesa}
  interests: [philosophy, board games]
  ages: [15, 70]
  price: [16, 27]
  icon: tram-front
  role: play
  kinds: [funny]
  needs: [sight]

- id: existentialist-cafe-bakewell
  name: {en: At the Existentialist Café, es: En el café de los existencialistas}
  about:
    en: "Sarah Bakewell tells the ideas of Sartre and Beauvoir through their friendships and feuds."
    es: "Sarah Bakewell cuenta las ideas de Sartre y Beauvoir a través de amistades y peleas."
  search: {en: at the existentialist cafe bakewell, es: en el café de los existencialistas}
  interests: [philosophy, history, reading]
  ages: [16, 99]
  price: [14, 23]
  involves: [books]
  icon: book-open
  role: read
  appeal: delight
  needs: [sight]

- id: socrates-desk-bust
  name: {en: Bust of Socrates, es: Busto de Sócrates}
  about:
    en: "Cast stone for the shelf, to look doubtful about whatever is being written."
    es: "Una figura de piedra para el estante, que duda de todo lo que se escriba cerca."
  search: {en: socrates bust statue alabaster, es: busto sócrates alabastro}
  interests: [philosophy, history]
  ages: [16, 99]
  price: [28, 52]
  involves: [decor]
  icon: landmark
  role: display

- id: half-hour-thinking-hourglass
  name: {en: Half-hour hourglass, es: Reloj de arena de media hora}
  about:
    en: "A silent timer for reading one hard page properly, and a memento mori besides."
    es: "Un temporizador silencioso para leer bien una página difícil, y un memento mori."
  search: {en: 30 minute hourglass brass, es: reloj de arena 30 minutos latón}
  interests: [philosophy, writing, meditation]
  ages: [15, 99]
  price: [24, 42]
  involves: [decor]
  icon: hourglass
  role: display
  kinds: [quirky]
  needs: [sight]

- id: great-philosophers-lecture-series
  name: {en: Lectures on the great philosophers, es: Conferencias sobre los grandes filósofos}
  about:
    en: "A full university survey to watch at home, with no essays due."
    es: "Un curso universitario completo para ver en casa, sin trabajos que entregar."
  search: {en: history of philosophy video lecture course, es: curso online historia de la filosofía}
  interests: [philosophy]
  ages: [16, 99]
  price: [55, 110]
  involves: [screens]
  form: digital
  icon: lectern
  role: learn
  kinds: [educational]

- id: prisoners-of-geography-marshall
  name: {en: Prisoners of Geography, es: Prisioneros de la geografía}
  about:
    en: "Ten maps that explain why countries keep making the same moves."
    es: "Diez mapas que explican por qué los países repiten las mismas jugadas."
  search: {en: prisoners of geography tim marshall, es: prisioneros de la geografía tim marshall}
  interests: [politics, geography, history]
  ages: [15, 99]
  price: [13, 21]
  involves: [books]
  icon: map
  role: read
  level: basic
  kinds: [educational]
  needs: [sight]

- id: coup-bluffing-card-game
  name: {en: Coup, es: "Coup, juego de faroles"}
  about:
    en: "Fifteen minutes of bluffing, bribery and removing rivals from court."
    es: "Quince minutos de engaños, sobornos y rivales expulsados de la corte."
  search: {en: coup card game, es: coup juego de cartas}
  interests: [politics, card games, board games]
  ages: [12, 99]
  price: [12, 18]
  icon: venetian-mask
  role: play
  needs: [sight]

- id: speeches-that-changed-history
  name: {en: Anthology of great speeches, es: Antología de grandes discursos}
  about:
    en: "The words themselves, each with a page on the moment they were spoken."
    es: "Los textos originales, cada uno con el contexto en que se pronunció."
  search: {en: speeches that changed the world book, es: discursos que cambiaron el mundo libro}
  interests: [politics, history]
  ages: [14, 99]
  price: [14, 25]
  involves: [books]
  icon: megaphone
  role: read
  needs: [sight]

- id: twilight-struggle-cold-war-game
  name: {en: Twilight Struggle, es: "Twilight Struggle: la Guerra Fría"}
  about:
    en: "Two players replay the Cold War through its real crises and elections."
    es: "Dos jugadores reviven la Guerra Fría con sus crisis y elecciones reales."
  search: {en: twilight struggle board game, es: twilight struggle juego de mesa}
  interests: [politics, history, board games]
  ages: [14, 99]
  price: [45, 68]
  icon: earth
  role: play
  level: expert
  kinds: [for two]
  needs: [sight]

- id: original-campaign-buttons
  name: {en: Original campaign buttons, es: Chapas de campaña originales}
  about:
    en: "A small collection from elections long settled, winners and losers alike."
    es: "Una pequeña colección de elecciones ya lejanas, con ganadores y perdedores."
  search: {en: vintage political campaign buttons lot, es: chapas antiguas campaña electoral lote}
  interests: [politics, collecting, history]
  ages: [18, 99]
  price: [22, 44]
  icon: vote
  role: display
  level: expert
  appeal: delight
  needs: [sight]

- id: world-affairs-magazine-year
  name: {en: A year of a world affairs journal, es: Un año de una revista de política internacional}
  about:
    en: "Long, well-edited arguments as a rest from the daily headlines."
    es: "Análisis largos y bien editados para descansar de los titulares."
  search: {en: foreign affairs magazine gift subscription, es: suscripción revista política exterior}
  interests: [politics]
  ages: [18, 99]
  price: [55, 100]
  involves: [subscriptions]
  form: digital
  icon: newspaper
  role: join
  level: expert
  needs: [sight]

- id: flags-of-the-world-game
  name: {en: Flags of the world card game, es: Juego de banderas del mundo}
  about:
    en: "Two hundred flags, with clues that get easier until someone shouts the country."
    es: "Doscientas banderas con pistas cada vez más fáciles hasta que alguien acierta."
  search: {en: flags of the world card game, es: juego cartas banderas del mundo}
  interests: [geography, card games]
  ages: [7, 99]
  price: [11, 19]
  icon: flag
  role: play
  kinds: [educational]
  needs: [sight]

- id: continent-shaped-map-puzzle
  name: {en: World puzzle with country-shaped pieces, es: Puzle del mundo con piezas en forma de país}
  about:
    en: "Hands learn where things go before the names stick."
    es: "Las manos aprenden dónde va cada país antes de saber su nombre."
  search: {en: world map puzzle country shaped pieces, es: puzle mapamundi piezas forma de países}
  interests: [geography, puzzles]
  ages: [4, 10]
  price: [14, 24]
  involves: [toys]
  icon: puzzle
  role: play
  kinds: [educational]
  needs: [sight]

- id: atlas-of-remote-islands
  name: {en: Atlas of Remote Islands, es: Atlas de islas remotas}
  about:
    en: "Fifty specks of land, each with a map and a strange true story."
    es: "Cincuenta islas perdidas, cada una con su mapa y una extraña historia real."
  search: {en: atlas of remote islands schalansky, es: atlas de islas remotas schalansky}
  interests: [geography, travel, reading]
  ages: [14, 99]
  price: [16, 28]
  involves: [books]
  icon: tree-palm
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: illustrated-maps-atlas-for-children
  name: {en: Giant illustrated atlas, es: Atlas ilustrado gigante}
  about:
    en: "Every country is crowded with its animals, dishes and heroes."
    es: "Cada país aparece lleno de sus animales, platos y personajes."
  search: {en: maps mizielinska book, es: atlas del mundo mizielinska}
  interests: [geography]
  ages: [6, 12]
  price: [25, 38]
  involves: [books]
  icon: map
  role: read
  kinds: [educational]
  needs: [sight]

- id: raised-relief-wall-map
  name: {en: Raised relief map, es: Mapa en relieve}
  about:
    en: "Mountain ranges stand up from the wall to be traced with a finger."
    es: "Las cordilleras sobresalen de la pared y se recorren con el dedo."
  search: {en: 3d raised relief map, es: mapa en relieve 3d}
  interests: [geography, hiking]
  ages: [8, 99]
  price: [35, 65]
  involves: [decor]
  icon: mountain
  role: display
  level: expert
  appeal: delight

- id: illuminated-relief-globe
  name: {en: Illuminated globe, es: Globo terráqueo iluminado}
  about:
    en: "It shows terrain by day and borders when switched on."
    es: "Muestra el relieve de día y las fronteras al encenderlo."
  search: {en: illuminated world globe 12 inch, es: globo terráqueo iluminado 30 cm}
  interests: [geography, travel]
  ages: [7, 99]
  price: [60, 115]
  involves: [decor, electronics]
  icon: globe
  role: display
  kinds: [educational]
  needs: [sight]

- id: things-learned-in-architecture-school
  name: {en: 101 Things I Learned in Architecture School, es: 101 cosas que aprendí en la escuela de arquitectura}
  about:
    en: "One drawing and one lesson a page, from how to draw a line onward."
    es: "Un dibujo y una lección por página, empezando por cómo trazar una línea."
  search: {en: 101 things i learned in architecture school, es: 101 cosas que aprendí en la escuela de arquitectura}
  interests: [architecture, drawing]
  ages: [14, 99]
  price: [13, 21]
  involves: [books]
  icon: book-open
  role: read
  level: basic
  needs: [sight]

- id: brass-lead-holder-pencil
  name: {en: Drafting clutch pencil, es: Portaminas de dibujo técnico}
  about:
    en: "A weighty metal holder for 2 mm leads, the kind that lives in an architect's pocket."
    es: "Un portaminas metálico de 2 mm, de los que viven en el bolsillo de un arquitecto."
  search: {en: 2mm metal lead holder drafting, es: portaminas metálico 2 mm}
  interests: [architecture, drawing]
  ages: [13, 99]
  price: [11, 21]
  icon: pencil-ruler
  role: gear
  needs: [sight, hands]

- id: fold-out-brutalist-paper-models
  name: {en: Brutalist buildings in card, es: Edificios brutalistas de cartulina}
  about:
    en: "Press-out concrete landmarks to fold into a shelf-size city."
    es: "Iconos de hormigón troquelados para plegar una ciudad de estantería."
  search: {en: brutalist architecture paper model kit, es: maqueta papel arquitectura brutalista}
  interests: [architecture, model building]
  ages: [13, 99]
  price: [13, 26]
  icon: building-2
  role: project
  level: expert
  appeal: delight
  kinds: [quirky]
  needs: [sight, hands]

- id: brick-city-skyline
  name: {en: LEGO city skyline, es: Perfil urbano de LEGO}
  about:
    en: "A favorite city's landmarks, in scale with one another on one base."
    es: "Los monumentos de una ciudad querida, a escala y sobre una misma base."
  search: {en: lego architecture skyline, es: lego architecture skyline}
  interests: [architecture, lego, travel]
  ages: [12, 99]
  price: [42, 65]
  involves: [toys]
  icon: building
  role: project
  needs: [sight, hands]

- id: architect-led-city-tour
  name: {en: City tour led by an architect, es: Recorrido guiado por un arquitecto}
  about:
    en: "Two hours of looking up, with someone who can say why it was built that way."
    es: "Dos horas mirando hacia arriba con alguien que sabe por qué se construyó así."
  search: {en: architecture walking tour tickets, es: visita guiada de arquitectura}
  interests: [architecture]
  ages: [14, 90]
  price: [30, 58]
  involves: [outings, exercise]
  form: experience
  icon: footprints
  role: outing
  appeal: delight
  needs: [mobility]

- id: frank-lloyd-wright-monograph
  name: {en: Frank Lloyd Wright in large format, es: Frank Lloyd Wright en gran formato}
  about:
    en: "Drawings and photographs of the major works, at a size that shows the detail."
    es: "Planos y fotografías de sus grandes obras, a un tamaño que deja ver el detalle."
  search: {en: frank lloyd wright taschen hardcover, es: frank lloyd wright taschen}
  interests: [architecture, art, home decor]
  ages: [16, 99]
  price: [60, 100]
  involves: [books]
  icon: book-image
  role: read
  level: expert
  kinds: [luxury]
  needs: [sight]

- id: ancestor-fan-chart
  name: {en: Fan chart to fill in, es: Árbol genealógico en abanico}
  about:
    en: "Room for eight generations on archival paper, with the gaps in plain view."
    es: "Espacio para ocho generaciones en papel de archivo, con los huecos a la vista."
  search: {en: blank genealogy fan chart, es: árbol genealógico abanico para rellenar}
  interests: [genealogy]
  ages: [14, 99]
  price: [12, 22]
  involves: [decor]
  icon: network
  role: keepsake
  needs: [sight, hands]

- id: guided-life-story-journal
  name: {en: Guided life story book, es: Libro guiado de recuerdos}
  about:
    en: "Questions that draw out the memories no record office holds."
    es: "Preguntas que rescatan los recuerdos que ningún archivo guarda."
  search: {en: guided life story journal, es: libro cuéntame tu vida}
  interests: [genealogy, journaling, writing]
  suits: [senior]
  ages: [45, 99]
  price: [11, 20]
  involves: [books]
  icon: notebook-pen
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: ancestor-photo-restoration
  name: {en: An old family photo restored, es: Una foto familiar restaurada}
  about:
    en: "A retoucher mends the creases and fading from a scan and emails it back in days."
    es: "Un retocador repara pliegues y manchas de una copia escaneada y la envía en días."
  search: {en: old photo restoration service, es: restauración de fotos antiguas}
  interests: [genealogy, photography]
  suits: [senior]
  ages: [25, 99]
  price: [15, 28]
  form: digital
  icon: image-up
  role: keepsake
  level: expert
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: acid-free-family-archive-box
  name: {en: Archival box with sleeves, es: Caja de archivo con fundas}
  about:
    en: "Acid-free storage that gets certificates and letters out of the shoebox."
    es: "Material libre de ácido para sacar actas y cartas de la caja de zapatos."
  search: {en: acid free archival document box kit, es: caja conservación documentos libre de ácido}
  interests: [genealogy, collecting]
  ages: [25, 99]
  price: [26, 48]
  icon: archive
  role: gear
  level: expert
  kinds: [practical]

- id: month-of-historical-records
  name: {en: A month or two of historical records, es: Uno o dos meses de archivos históricos}
  about:
    en: "Paid access to censuses and old newspapers, for breaking through a dead end."
    es: "Acceso a censos y periódicos antiguos para salir de un callejón sin salida."
  search: {en: genealogy records gift subscription, es: suscripción archivos genealogía regalo}
  interests: [genealogy, history]
  ages: [18, 99]
  price: [30, 60]
  involves: [subscriptions, screens]
  form: digital
  icon: file-search
  role: join
  needs: [sight]

- id: slide-and-negative-scanner
  name: {en: Slide and negative scanner, es: Escáner de diapositivas y negativos}
  about:
    en: "It turns boxes of unseen family film into pictures to share."
    es: "Convierte cajas de diapositivas olvidadas en fotos para compartir."
  search: {en: slide and negative film scanner, es: escáner diapositivas y negativos}
  interests: [genealogy, photography]
  ages: [25, 99]
  price: [90, 180]
  involves: [electronics, screens]
  icon: scan-line
  role: gear
  level: expert
  needs: [sight]

- id: crack-open-geodes
  name: {en: Geodes to crack open, es: Geodas para abrir}
  about:
    en: "Plain stones that hide crystals, with goggles for the hammering."
    es: "Piedras corrientes que esconden cristales, con gafas para el martillazo."
  search: {en: break your own geodes kit, es: kit geodas para romper}
  interests: [rocks and fossils, science]
  ages: [6, 13]
  price: [14, 26]
  involves: [toys, mess]
  icon: hammer
  role: project
  appeal: delight
  needs: [hands]

- id: polished-ammonite-pair
  name: {en: Split and polished ammonite, es: Amonita cortada y pulida}
  about:
    en: "Two matching halves show chambers filled with mineral a hundred million years ago."
    es: "Dos mitades gemelas muestran cámaras mineralizadas hace cien millones de años."
  search: {en: polished ammonite fossil pair, es: amonita fósil pulida par}
  interests: [rocks and fossils, dinosaurs]
  ages: [7, 99]
  price: [14, 27]
  involves: [decor]
  icon: shell
  role: display
  appeal: delight

- id: geologists-triplet-loupe
  name: {en: Geologist's hand lens, es: Lupa de geólogo}
  about:
    en: "A folding 10x triplet that shows grain and crystal faces sharply."
    es: "Una lupa plegable de 10 aumentos que muestra con nitidez granos y cristales."
  search: {en: 10x triplet hand lens geology, es: lupa triplete 10x geología}
  interests: [rocks and fossils, collecting]
  ages: [9, 99]
  price: [12, 24]
  icon: search
  role: gear
  level: basic
  needs: [sight]

- id: labeled-rock-and-mineral-tray
  name: {en: Labeled rock collection, es: Colección de rocas identificadas}
  about:
    en: "A tray of real specimens to handle, sort and match with finds from walks."
    es: "Una bandeja de muestras reales para tocar, ordenar y comparar con sus hallazgos."
  search: {en: kids rock and mineral collection box, es: colección rocas y minerales niños}
  interests: [rocks and fossils, science]
  ages: [6, 12]
  price: [15, 26]
  icon: gem
  role: display
  kinds: [educational]
  needs: [sight]

- id: one-piece-steel-rock-pick
  name: {en: Forged rock pick, es: Martillo de geólogo forjado}
  about:
    en: "One piece of steel from point to grip, made to last a lifetime of field trips."
    es: "Una sola pieza de acero de la punta al mango, para toda una vida de campo."
  search: {en: estwing rock pick, es: martillo geólogo estwing}
  interests: [rocks and fossils]
  ages: [15, 90]
  price: [35, 52]
  involves: [tools]
  icon: pickaxe
  role: gear
  needs: [hands, mobility]

- id: guided-fossil-hunt
  name: {en: Guided fossil hunt, es: Salida guiada en busca de fósiles}
  about:
    en: "A geologist shows two people where to look and names what they find."
    es: "Un geólogo enseña a dos personas dónde mirar e identifica lo que encuentran."
  search: {en: guided fossil hunting trip, es: ruta guiada fósiles}
  interests: [rocks and fossils, dinosaurs]
  ages: [6, 80]
  price: [35, 70]
  involves: [outings, exercise]
  form: experience
  icon: shovel
  role: outing
  level: expert
  appeal: delight
  kinds: [for two]
  needs: [sight, mobility]

- id: rubber-barrel-rock-tumbler
  name: {en: Rock tumbler, es: Pulidora de rocas}
  about:
    en: "A few weeks of turning makes beach pebbles shine like gems."
    es: "Unas semanas de giro dejan los guijarros brillantes como gemas."
  search: {en: rock tumbler kit rubber barrel, es: pulidora de rocas tambor kit}
  interests: [rocks and fossils, jewelry making]
  ages: [9, 99]
  price: [65, 115]
  involves: [electronics, noise, mess]
  icon: cylinder
  role: project
  needs: [space]

- id: warm-light-e-reader
  name: {en: E-reader with a warm light, es: Lector electrónico con luz cálida}
  about:
    en: "A whole library in one hand, readable in the sun or in bed."
    es: "Toda una biblioteca en una mano, para leer al sol o en la cama."
  search: {en: kindle paperwhite e-reader, es: lector de libros electrónicos kindle}
  interests: [reading]
  ages: [11, 99]
  price: [120, 170]
  involves: [electronics, screens]
  icon: book-open
  role: gear
  needs: [sight]

- id: historians-lecture-series
  name: {en: "A historian's lecture series", es: "Un ciclo de conferencias de historia"}
  about:
    en: "Hours on the period they keep coming back to, for walks and drives."
    es: "Horas sobre su época favorita, para paseos y viajes en coche."
  search: {en: history audio lecture course gift, es: curso de historia en audio}
  interests: [history]
  ages: [14, 99]
  price: [15, 40]
  form: digital
  icon: headphones
  role: learn
  kinds: [educational]
