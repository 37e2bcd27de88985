- id: archival-fineliner-set
  name: {en: Archival fineliner pens, es: Rotuladores de punta fina indelebles}
  about:
    en: "Six nib widths of waterproof black ink that will not run under a wash."
    es: "Seis grosores de tinta negra resistente al agua, que no se corre con la acuarela."
  search: {en: pigma micron fineliner set, es: rotuladores calibrados pigma micron}
  interests: [drawing, journaling, architecture]
  ages: [11, 99]
  price: [11, 19]
  icon: pen-line
  role: supply
  level: basic
  needs: [sight, hands]

- id: layflat-heavyweight-sketchbook
  name: {en: Lay-flat sketchbook, es: Cuaderno de bocetos de apertura plana}
  about:
    en: "Thick, toothy pages in a sewn binding, so a drawing can cross the fold."
    es: "Hojas gruesas y cosidas, para que el dibujo pueda cruzar el pliegue."
  search: {en: hardcover lay flat sketchbook, es: cuaderno de bocetos tapa dura cosido}
  interests: [drawing, art]
  ages: [9, 99]
  price: [12, 22]
  icon: notebook
  role: supply
  needs: [sight]

- id: step-by-step-animal-drawing-book
  name: {en: Draw animals step by step, es: Animales para dibujar paso a paso}
  about:
    en: "Simple shapes turn into foxes and whales in six moves, with no reading needed."
    es: "Formas sencillas se vuelven zorros y ballenas en seis pasos, sin necesidad de leer."
  search: {en: how to draw animals for kids book, es: libro aprender a dibujar animales niños}
  interests: [drawing, animals]
  ages: [5, 10]
  price: [7, 12]
  involves: [books]
  icon: pencil
  role: learn
  kinds: [educational]
  needs: [sight]

- id: chunky-three-in-one-pencils
  name: {en: Chunky three-in-one pencils, es: Lápices gruesos tres en uno}
  about:
    en: "Crayon, pencil and watercolor in one, and they wipe off windows."
    es: "Cera, lápiz y acuarela a la vez, y se borran de las ventanas."
  search: {en: stabilo woody 3 in 1 pencils, es: lápices stabilo woody 3 en 1}
  interests: [drawing, painting]
  ages: [3, 8]
  price: [14, 24]
  icon: rainbow
  role: supply
  needs: [sight]

- id: tracing-light-pad-for-kids
  name: {en: Light-up tracing pad, es: Mesa de luz para calcar}
  about:
    en: "A glowing surface for tracing favorite characters into scenes of their own."
    es: "Una superficie iluminada para calcar personajes y llevarlos a escenas propias."
  search: {en: kids light up tracing pad, es: mesa de luz para calcar niños}
  interests: [drawing]
  ages: [6, 12]
  price: [22, 38]
  involves: [toys, electronics]
  icon: lightbulb
  role: gear
  needs: [sight, hands]

- id: oil-based-artist-pencils
  name: {en: Artist-grade colored pencils, es: Lápices de color profesionales}
  about:
    en: "Twenty-four lightfast colors that layer smoothly and hold a sharp point."
    es: "Veinticuatro colores resistentes a la luz que se superponen bien y conservan la punta."
  search: {en: faber castell polychromos 24, es: faber castell polychromos 24}
  interests: [drawing, art]
  ages: [12, 99]
  price: [35, 55]
  icon: pencil-sparkles
  role: upgrade
  level: expert
  appeal: delight
  needs: [sight, hands]

- id: urban-sketching-video-course
  name: {en: Urban sketching course online, es: Curso en línea de dibujo urbano}
  about:
    en: "Short lessons on catching a street or café in ink in twenty minutes."
    es: "Lecciones breves para captar una calle o un café a tinta en veinte minutos."
  search: {en: urban sketching online course, es: curso online dibujo urbano}
  interests: [drawing, architecture]
  ages: [14, 99]
  price: [15, 28]
  involves: [screens]
  form: digital
  icon: monitor-play
  role: learn
  needs: [sight, hands]

- id: pressure-sensitive-pen-tablet
  name: {en: Pen tablet for digital drawing, es: Tableta gráfica}
  about:
    en: "It plugs into a computer and responds to pressure as a pencil does."
    es: "Se conecta a la computadora y responde a la presión como un lápiz."
  search: {en: wacom intuos drawing tablet, es: tableta gráfica wacom intuos}
  interests: [drawing, comics]
  ages: [11, 70]
  price: [55, 100]
  involves: [electronics, screens]
  icon: pen-tool
  role: gear
  needs: [sight, hands]

- id: pocket-watercolor-field-box
  name: {en: Pocket watercolor box, es: Caja de acuarelas de bolsillo}
  about:
    en: "Twelve half pans, a brush and a mixing lid for painting wherever the view is."
    es: "Doce pastillas, pincel y tapa para mezclar, para pintar allí donde esté la vista."
  search: {en: cotman watercolor sketchers pocket box, es: acuarelas cotman caja de bolsillo}
  interests: [painting, drawing, art]
  ages: [10, 99]
  price: [16, 27]
  icon: palette
  role: gear
  level: basic
  needs: [sight, hands]

- id: cotton-watercolor-paper-block
  name: {en: Block of cotton watercolor paper, es: Bloc de papel de algodón para acuarela}
  about:
    en: "Glued on four sides so it stays flat; the upgrade painters notice most."
    es: "Encolado por los cuatro lados para que no se ondule; la mejora que más se nota."
  search: {en: "100% cotton watercolor paper block", es: "bloc acuarela 100% algodón encolado"}
  interests: [painting]
  ages: [13, 99]
  price: [15, 28]
  icon: layers
  role: supply
  level: expert
  appeal: delight
  kinds: [luxury]
  needs: [sight]

- id: stay-wet-acrylic-palette
  name: {en: Stay-wet palette, es: Paleta húmeda}
  about:
    en: "A damp membrane and a lid keep mixed acrylics usable for days."
    es: "Una membrana húmeda y una tapa conservan los acrílicos mezclados durante días."
  search: {en: stay wet palette acrylic, es: paleta húmeda acrílicos}
  interests: [painting, model building]
  ages: [13, 99]
  price: [13, 23]
  icon: droplets
  role: fix
  level: expert
  kinds: [practical]
  needs: [sight]

- id: solid-tempera-paint-sticks
  name: {en: Twist-up paint sticks, es: Témperas sólidas en barra}
  about:
    en: "Bright paint that dries in a minute and needs no water or brushes."
    es: "Pintura viva que seca en un minuto, sin agua ni pinceles."
  search: {en: tempera paint sticks kids, es: témpera sólida en barra niños}
  interests: [painting, drawing, art]
  suits: [child]
  ages: [3, 9]
  price: [9, 16]
  icon: paintbrush-vertical
  role: supply
  needs: [sight]

- id: hide-and-seek-rock-painting
  name: {en: Rock painting kit, es: Kit para pintar piedras}
  about:
    en: "Smooth stones and weatherproof paint, for leaving little pictures around the neighborhood."
    es: "Piedras lisas y pintura resistente para dejar pequeños dibujos por el barrio."
  search: {en: rock painting kit kids, es: kit pintar piedras niños}
  interests: [painting, crafts]
  ages: [5, 12]
  price: [10, 18]
  involves: [toys, mess]
  icon: stone
  role: project
  needs: [sight, hands]

- id: beechwood-tabletop-box-easel
  name: {en: Tabletop box easel, es: Caballete de mesa con cajón}
  about:
    en: "It holds a canvas at the right angle and packs the paints away inside."
    es: "Sostiene el lienzo en el ángulo justo y guarda las pinturas dentro."
  search: {en: wooden tabletop box easel, es: caballete de mesa con cajón madera}
  interests: [painting]
  ages: [12, 99]
  price: [26, 46]
  icon: presentation
  role: gear
  level: basic
  needs: [sight]

- id: double-sided-childs-easel
  name: {en: Child's standing easel, es: Caballete infantil de pie}
  about:
    en: "A paper roll on one side, a chalkboard on the other and pots that do not tip."
    es: "Rollo de papel por un lado, pizarra por el otro y botes que no se vuelcan."
  search: {en: kids standing easel paper roll, es: caballete infantil rollo de papel}
  interests: [painting, drawing, art]
  ages: [3, 8]
  price: [42, 72]
  involves: [toys, mess]
  icon: paintbrush
  role: gear
  needs: [sight, space]

- id: plein-air-painting-day
  name: {en: A day painting outdoors with a tutor, es: Un día de pintura al aire libre}
  about:
    en: "A working artist shows how to choose a view and finish before the light moves."
    es: "Un artista enseña a elegir el encuadre y terminar antes de que cambie la luz."
  search: {en: plein air painting workshop, es: taller pintura al aire libre}
  interests: [painting, art]
  ages: [16, 90]
  price: [70, 130]
  involves: [outings]
  form: experience
  icon: sun
  role: learn
  appeal: delight
  needs: [sight, hands, mobility]

- id: gombrich-story-of-art
  name: {en: The Story of Art, es: "La historia del arte, de Gombrich"}
  about:
    en: "Gombrich's clear, friendly tour from cave walls to modernism."
    es: "Un recorrido claro y cercano desde las cavernas hasta el arte moderno."
  search: {en: gombrich the story of art, es: gombrich la historia del arte}
  interests: [art, history]
  ages: [15, 99]
  price: [26, 42]
  involves: [books]
  icon: book-image
  role: read
  level: basic
  kinds: [educational]
  needs: [sight]

- id: hundred-masterpiece-postcards
  name: {en: A hundred masterpiece postcards, es: Cien postales de obras maestras}
  about:
    en: "A boxed gallery to pin up, rotate and occasionally send."
    es: "Una galería en caja para colgar, ir cambiando y, a veces, enviar."
  search: {en: fine art postcards box 100, es: caja 100 postales obras de arte}
  interests: [art]
  ages: [12, 99]
  price: [15, 26]
  icon: images
  role: display
  needs: [sight]

- id: great-wave-jigsaw
  name: {en: Hokusai's Great Wave as a jigsaw, es: Puzle de La gran ola de Hokusai}
  about:
    en: "A thousand pieces make for the closest look they will ever take at it."
    es: "Mil piezas para mirarla más de cerca que nunca."
  search: {en: hokusai great wave 1000 piece puzzle, es: puzle la gran ola hokusai 1000}
  interests: [art, puzzles]
  ages: [12, 99]
  price: [15, 24]
  icon: puzzle
  role: play
  needs: [sight, hands]

- id: modern-art-auction-game
  name: {en: Modern Art auction game, es: Juego de subastas Modern Art}
  about:
    en: "Players run rival galleries and talk up painters to sell them at the peak."
    es: "Cada jugador dirige una galería y ensalza a sus pintores para venderlos en lo más alto."
  search: {en: modern art board game knizia, es: modern art juego de mesa knizia}
  interests: [art, board games]
  ages: [13, 99]
  price: [25, 38]
  icon: gavel
  role: play
  level: expert
  appeal: delight
  needs: [sight]

- id: childrens-book-of-famous-art
  name: {en: Famous paintings for children, es: Cuadros famosos para niños}
  about:
    en: "Great pictures with questions that get a child looking and then making."
    es: "Grandes cuadros con preguntas que invitan a mirar y luego a crear."
  search: {en: the art book for children, es: el abc del arte para niños}
  interests: [art, painting]
  ages: [6, 11]
  price: [15, 25]
  involves: [books]
  icon: frame
  role: read
  kinds: [educational]
  needs: [sight]

- id: art-museum-year-membership
  name: {en: A year at their favorite art museum, es: Un año en su museo de arte favorito}
  about:
    en: "Membership makes it reasonable to drop in for a single painting."
    es: "Con el pase anual se puede entrar solo para ver un cuadro."
  search: {en: art museum gift membership, es: pase anual museo de arte regalo}
  interests: [art]
  ages: [16, 99]
  price: [70, 130]
  involves: [outings, subscriptions]
  form: experience
  icon: landmark
  role: join
  level: expert
  appeal: delight
  needs: [sight]

- id: linocut-printing-starter
  name: {en: Linocut printing kit, es: Kit de linograbado}
  about:
    en: "Cutters, a roller and ink for carving a design and printing cards by the dozen."
    es: "Gubias, rodillo y tinta para tallar un diseño e imprimir tarjetas por docenas."
  search: {en: linocut block printing starter kit, es: kit linograbado iniciación}
  interests: [crafts, art, drawing]
  ages: [14, 99]
  price: [25, 42]
  involves: [blades, tools, mess]
  icon: stamp
  role: project
  appeal: delight
  needs: [sight, hands]

- id: needle-felted-hedgehog-kit
  name: {en: Needle-felted hedgehog kit, es: Kit de erizo de lana afieltrada}
  about:
    en: "Loose wool becomes a small animal in one evening of satisfying stabbing."
    es: "La lana suelta se convierte en un animalito en una tarde de pinchazos relajantes."
  search: {en: needle felting kit hedgehog, es: kit fieltro con aguja erizo}
  interests: [crafts, hedgehogs]
  ages: [13, 99]
  price: [12, 22]
  involves: [wool]
  icon: squirrel
  role: project
  needs: [sight, hands]

- id: chiyogami-origami-papers
  name: {en: Japanese patterned origami paper, es: Papel de origami japonés estampado}
  about:
    en: "Soft, strong washi squares in kimono prints, with folding diagrams."
    es: "Cuadrados de washi suave y resistente con estampados de kimono y diagramas."
  search: {en: chiyogami washi origami paper, es: papel origami washi chiyogami}
  interests: [crafts]
  ages: [7, 99]
  price: [8, 15]
  icon: origami
  role: supply
  needs: [sight, hands]

- id: fuse-bead-bucket
  name: {en: Bucket of fuse beads, es: Cubo de cuentas para planchar}
  about:
    en: "Thousands of beads and pegboards for pixel pictures that an adult irons solid."
    es: "Miles de cuentas y placas para crear figuras que luego plancha un adulto."
  search: {en: perler fuse beads bucket pegboards, es: hama beads cubo con placas}
  interests: [crafts]
  ages: [6, 12]
  price: [12, 22]
  involves: [toys]
  icon: grip
  role: project
  needs: [sight, hands]

- id: giant-jar-of-craft-bits
  name: {en: Giant jar of craft supplies, es: Bote gigante de manualidades}
  about:
    en: "Pipe cleaners, pompoms and googly eyes, with no instructions to follow."
    es: "Limpiapipas, pompones y ojos móviles, sin instrucciones que seguir."
  search: {en: kids arts and crafts supplies jar, es: bote material manualidades niños}
  interests: [crafts]
  ages: [4, 9]
  price: [14, 25]
  involves: [toys, mess]
  icon: shapes
  role: supply
  needs: [sight]

- id: tabletop-weaving-frame-loom
  name: {en: Frame loom with yarn, es: Telar de marco con lanas}
  about:
    en: "Everything for weaving a first wall hanging at the kitchen table."
    es: "Todo lo necesario para tejer un primer tapiz en la mesa de casa."
  search: {en: frame loom weaving kit, es: kit telar de marco tapiz}
  interests: [crafts, knitting]
  ages: [10, 99]
  price: [28, 50]
  involves: [wool]
  icon: grid-3x3
  role: project
  needs: [sight, hands]

- id: glassblowing-taster-session
  name: {en: Glassblowing taster, es: Iniciación al vidrio soplado}
  about:
    en: "Gather, color and blow a piece at the furnace, then collect it once it has cooled."
    es: "Se toma, colorea y sopla una pieza en el horno, y se recoge ya fría."
  search: {en: glassblowing class gift, es: taller vidrio soplado regalo}
  interests: [crafts, art, pottery]
  ages: [14, 80]
  price: [70, 130]
  involves: [outings]
  form: experience
  icon: flame
  role: outing
  appeal: delight
  needs: [sight, hands, mobility]

- id: carved-wooden-yarn-bowl
  name: {en: Wooden yarn bowl, es: Cuenco de madera para ovillos}
  about:
    en: "The ball unwinds through a carved curl and stays off the floor."
    es: "El hilo sale por una espiral tallada y el ovillo no rueda por el suelo."
  search: {en: wooden yarn bowl, es: cuenco madera para ovillos}
  interests: [knitting, crochet]
  ages: [12, 99]
  price: [14, 26]
  icon: shell
  role: gear
  kinds: [handmade]

- id: enamel-stitch-marker-tin
  name: {en: Tin of handmade stitch markers, es: Cajita de marcadores de puntos}
  about:
    en: "Snag-free little charms to replace the ones lost down the sofa."
    es: "Pequeños dijes que no enganchan, para reponer los que se tragó el sofá."
  search: {en: handmade stitch markers tin, es: marcadores de puntos artesanales}
  interests: [knitting, crochet]
  ages: [12, 99]
  price: [9, 16]
  icon: circle-dot
  role: supply
  level: expert
  kinds: [handmade]

- id: handmade-by-woven-labels
  name: {en: Labels with the maker's name, es: Etiquetas con su nombre}
  about:
    en: "Sew-in tags that sign every hat and sweater they give away."
    es: "Etiquetas para coser y firmar cada gorro o suéter que regale."
  search: {en: personalized handmade by labels sew in, es: etiquetas personalizadas hecho a mano coser}
  interests: [knitting, crochet, sewing]
  ages: [14, 99]
  price: [12, 22]
  icon: tag
  role: keepsake
  level: expert
  appeal: delight
  kinds: [personal]

- id: hand-dyed-merino-skein
  name: {en: Hand-dyed merino skein, es: Madeja de merino teñida a mano}
  about:
    en: "One luxurious skein is enough for a pair of socks or a small shawl."
    es: "Una sola madeja basta para unos calcetines o un chal pequeño."
  search: {en: hand dyed merino sock yarn, es: madeja merino teñida a mano}
  interests: [knitting, crochet]
  ages: [14, 99]
  price: [26, 38]
  involves: [wool]
  icon: spool
  role: supply
  level: expert
  appeal: delight
  kinds: [handmade, luxury]

- id: yarn-swift-and-winder
  name: {en: Yarn swift and ball winder, es: Devanadora y ovilladora}
  about:
    en: "A skein becomes a tidy cake in minutes, with nobody holding out their arms."
    es: "La madeja se vuelve ovillo en minutos, sin que nadie preste los brazos."
  search: {en: yarn swift and ball winder set, es: devanadora y ovilladora de lana}
  interests: [knitting, crochet]
  ages: [16, 99]
  price: [38, 68]
  icon: loader-pinwheel
  role: fix
  level: expert
  kinds: [practical]
  needs: [hands]

- id: interchangeable-circular-needles
  name: {en: Interchangeable needle set, es: Juego de agujas intercambiables}
  about:
    en: "Tips and cables for nearly any pattern, in one zipped case."
    es: "Puntas y cables para casi cualquier patrón, en un solo estuche."
  search: {en: interchangeable circular knitting needle set, es: agujas circulares intercambiables juego}
  interests: [knitting]
  ages: [14, 99]
  price: [70, 140]
  icon: cable
  role: upgrade
  level: expert
  kinds: [luxury]
  needs: [hands]

- id: soft-grip-crochet-hooks
  name: {en: Soft-grip crochet hooks, es: Ganchillos de mango blando}
  about:
    en: "Cushioned handles and polished tips spare the hand on long projects."
    es: "Mangos acolchados y puntas pulidas que cuidan la mano en labores largas."
  search: {en: clover amour crochet hook set, es: juego ganchillos clover amour}
  interests: [crochet]
  ages: [12, 99]
  price: [36, 60]
  icon: wand
  role: upgrade
  kinds: [practical]
  needs: [hands]

- id: pre-started-amigurumi-penguin
  name: {en: Amigurumi penguin kit, es: Kit de pingüino amigurumi}
  about:
    en: "Yarn that does not split and a video for every step of a first little animal."
    es: "Hilo que no se abre y un vídeo para cada paso de un primer animalito."
  search: {en: beginner amigurumi penguin crochet kit, es: kit amigurumi pingüino principiantes}
  interests: [crochet, crafts, penguins]
  ages: [11, 99]
  price: [15, 28]
  icon: bird
  role: project
  level: basic
  needs: [sight, hands]

- id: granny-square-blocking-board
  name: {en: Blocking board for granny squares, es: Tabla de bloqueo para cuadrados}
  about:
    en: "Pegs stretch each square to the same size so that blankets join neatly."
    es: "Las varillas igualan cada cuadrado para que las mantas se unan bien."
  search: {en: crochet blocking board with pegs, es: tabla de bloqueo crochet}
  interests: [crochet]
  ages: [12, 99]
  price: [12, 22]
  icon: grid-2x2
  role: fix
  kinds: [practical]
  needs: [hands]

- id: mosaic-crochet-blanket-pattern
  name: {en: Mosaic blanket pattern, es: Patrón de manta en mosaico}
  about:
    en: "An independent designer's charts to download, good for a winter of evenings."
    es: "Gráficos descargables de diseño independiente, para todo un invierno de labor."
  search: {en: mosaic crochet blanket pattern pdf, es: patrón manta crochet mosaico pdf}
  interests: [crochet]
  ages: [14, 99]
  price: [6, 11]
  form: digital
  icon: file-down
  role: project
  needs: [sight, hands]

- id: yarn-tote-with-feed-holes
  name: {en: Project bag with yarn feeds, es: Bolsa de labores con pasahilos}
  about:
    en: "Each color comes out of its own eyelet, so nothing tangles on the train."
    es: "Cada color sale por su propio ojal y nada se enreda por el camino."
  search: {en: yarn storage tote with grommets, es: bolsa organizadora lanas con ojales}
  interests: [crochet, knitting]
  ages: [12, 99]
  price: [24, 40]
  icon: handbag
  role: gear
  kinds: [practical]

- id: whole-blanket-yarn-pack
  name: {en: A whole blanket's worth of yarn, es: Hilo para una manta entera}
  about:
    en: "Fifteen or so colors chosen to go together, with the pattern to use them."
    es: "Unos quince colores que combinan entre sí, con el patrón para usarlos."
  search: {en: crochet blanket kit yarn pack, es: kit manta ganchillo ovillos patrón}
  interests: [crochet]
  ages: [14, 99]
  price: [60, 110]
  involves: [wool]
  icon: swatch-book
  role: supply
  level: expert
  appeal: delight
  needs: [hands]

- id: forged-dressmaking-shears
  name: {en: Forged dressmaking shears, es: Tijeras de sastre forjadas}
  about:
    en: "They cut cleanly to the very tip, and must never be lent for paper."
    es: "Cortan limpio hasta la punta y jamás deben prestarse para papel."
  search: {en: forged dressmaking shears 8 inch, es: tijeras de sastre forjadas}
  interests: [sewing]
  ages: [16, 99]
  price: [26, 46]
  involves: [blades, tools]
  icon: scissors
  role: upgrade
  level: expert
  needs: [sight, hands]

- id: magnetic-pin-dish
  name: {en: Magnetic pin dish with glass-head pins, es: Alfiletero magnético con alfileres}
  about:
    en: "It catches pins tossed its way, and the glass heads survive the iron."
    es: "Atrapa los alfileres al vuelo, y sus cabezas de vidrio resisten la plancha."
  search: {en: magnetic pincushion glass head pins, es: alfiletero magnético alfileres cabeza cristal}
  interests: [sewing]
  ages: [12, 99]
  price: [10, 18]
  icon: magnet
  role: fix
  kinds: [practical]

- id: floral-fat-quarter-bundle
  name: {en: Bundle of printed cottons, es: Lote de algodones estampados}
  about:
    en: "Coordinated fat quarters for patchwork, pouches and pocket linings."
    es: "Retales a juego para patchwork, estuches y forros de bolsillo."
  search: {en: quilting cotton fat quarter bundle, es: lote telas algodón patchwork}
  interests: [sewing, crafts]
  ages: [12, 99]
  price: [15, 28]
  icon: swatch-book
  role: supply
  needs: [sight]

- id: tailors-hardwood-clapper
  name: {en: Tailor's clapper, es: Aplanador de costuras de madera}
  about:
    en: "A hardwood block that traps steam and leaves seams crisp and flat."
    es: "Un bloque de madera que retiene el vapor y deja las costuras bien planas."
  search: {en: wooden tailor's clapper, es: clapper madera costura}
  interests: [sewing]
  ages: [16, 99]
  price: [13, 24]
  involves: [tools]
  icon: shirt
  role: gear
  level: expert
  appeal: delight

- id: cantilever-wooden-sewing-box
  name: {en: Fold-out wooden sewing box, es: Costurero de madera desplegable}
  about:
    en: "Tiered trays open out to show every spool and button at once."
    es: "Sus bandejas se despliegan y muestran de una vez cada hilo y botón."
  search: {en: wooden cantilever sewing box, es: costurero madera desplegable}
  interests: [sewing, embroidery, vintage]
  ages: [14, 99]
  price: [36, 66]
  icon: tool-case
  role: gear
  kinds: [practical]

- id: copy-a-favorite-garment-workshop
  name: {en: Copy-a-favorite-garment workshop, es: Taller para copiar una prenda favorita}
  about:
    en: "Learn to take a pattern from a much-loved shirt without unpicking it."
    es: "Enseña a sacar el patrón de una prenda querida sin descoserla."
  search: {en: pattern making clone your clothes workshop, es: taller patronaje copiar prenda}
  interests: [sewing, fashion]
  ages: [16, 90]
  price: [75, 140]
  involves: [outings]
  form: experience
  icon: scissors-line-dashed
  role: learn
  level: expert
  appeal: delight
  needs: [sight, hands]

- id: stork-embroidery-scissors
  name: {en: Stork embroidery scissors, es: Tijeras de bordar de cigüeña}
  about:
    en: "The traditional gilded pair, whose beak snips right against the cloth."
    es: "Las clásicas doradas, cuyo pico corta a ras de la tela."
  search: {en: stork embroidery scissors, es: tijeras bordar cigüeña}
  interests: [embroidery, sewing]
  ages: [13, 99]
  price: [9, 18]
  involves: [blades]
  icon: scissors
  role: upgrade
  needs: [sight, hands]

- id: wildflower-hoop-embroidery-kit
  name: {en: Wildflower hoop kit, es: Kit de bordado de flores silvestres}
  about:
    en: "Printed linen, threads and a hoop that becomes the frame."
    es: "Lino impreso, hilos y un bastidor que luego hace de marco."
  search: {en: wildflower embroidery kit with hoop, es: kit bordado flores con bastidor}
  interests: [embroidery, crafts, flowers]
  ages: [12, 99]
  price: [13, 24]
  icon: flower
  role: project
  level: basic
  needs: [sight, hands]

- id: sashiko-visible-mending-set
  name: {en: Sashiko mending set, es: Set de remiendo sashiko}
  about:
    en: "Long needles and thick white thread turn worn jeans into something better."
    es: "Agujas largas e hilo blanco grueso para embellecer unos vaqueros gastados."
  search: {en: sashiko mending kit, es: kit sashiko remiendo}
  interests: [embroidery, sewing, sustainability]
  ages: [14, 99]
  price: [15, 27]
  icon: spool
  role: project
  appeal: delight
  kinds: [eco]
  needs: [sight, hands]

- id: sit-on-embroidery-stand
  name: {en: Hands-free hoop stand, es: Soporte de bastidor manos libres}
  about:
    en: "It holds the work steady so both hands can stitch."
    es: "Sujeta la labor para poder bordar con las dos manos."
  search: {en: adjustable wooden embroidery hoop stand, es: soporte bastidor bordado madera}
  interests: [embroidery]
  ages: [14, 99]
  price: [26, 46]
  icon: circle-dashed
  role: fix
  level: expert
  kinds: [practical]
  needs: [sight]

- id: daylight-magnifier-craft-lamp
  name: {en: Daylight magnifying lamp, es: Lámpara con lupa y luz de día}
  about:
    en: "It shows true thread colors and tiny holes long after dark."
    es: "Muestra el color real del hilo y la trama más fina incluso de noche."
  search: {en: daylight magnifying lamp for needlework, es: lámpara lupa luz día labores}
  interests: [embroidery, sewing, model building]
  ages: [18, 99]
  price: [35, 65]
  involves: [electronics]
  icon: lamp-desk
  role: fix
  level: expert
  kinds: [practical]
  needs: [sight]

- id: painted-needlepoint-cushion-kit
  name: {en: Needlepoint cushion kit, es: Kit de cojín de medio punto}
  about:
    en: "A full-color canvas and all the wool for a months-long heirloom."
    es: "Cañamazo a color y toda la lana para una labor de meses que se hereda."
  search: {en: needlepoint tapestry cushion kit wool, es: kit cojín medio punto lana}
  interests: [embroidery]
  ages: [18, 99]
  price: [70, 130]
  involves: [wool, decor]
  icon: sofa
  role: project
  level: expert
  needs: [sight, hands]

- id: flexible-pottery-rib-set
  name: {en: Flexible shaping ribs, es: Lamas flexibles para cerámica}
  about:
    en: "Three firmnesses for compressing, curving and smoothing clay."
    es: "Tres durezas para compactar, curvar y alisar el barro."
  search: {en: mudtools polymer ribs set, es: lamas flexibles cerámica mudtools}
  interests: [pottery]
  ages: [14, 99]
  price: [15, 27]
  involves: [tools]
  icon: spline
  role: gear
  needs: [hands]

- id: custom-makers-mark-clay-stamp
  name: {en: Their own maker's mark, es: Su propio sello de ceramista}
  about:
    en: "A small stamp of initials to press into the foot of every pot."
    es: "Un pequeño sello con sus iniciales para marcar la base de cada pieza."
  search: {en: custom pottery stamp initials, es: sello personalizado para cerámica}
  interests: [pottery]
  ages: [14, 99]
  price: [15, 28]
  icon: stamp
  role: keepsake
  level: expert
  appeal: delight
  kinds: [personal]

- id: air-dry-clay-pinch-pot-kit
  name: {en: Air-dry clay starter, es: Arcilla de secado al aire con herramientas}
  about:
    en: "Clay, tools and varnish for dishes and figures with no kiln."
    es: "Arcilla, herramientas y barniz para hacer platitos y figuras sin horno."
  search: {en: air dry clay kit with tools, es: kit arcilla secado al aire}
  interests: [pottery, crafts]
  ages: [8, 99]
  price: [15, 27]
  involves: [mess]
  icon: amphora
  role: project
  level: basic
  needs: [hands]

- id: split-leg-potters-apron
  name: {en: Split-leg potter's apron, es: Delantal de alfarero con abertura}
  about:
    en: "It covers each knee separately when sitting at the wheel."
    es: "Cubre cada rodilla por separado al sentarse al torno."
  search: {en: split leg pottery apron, es: delantal alfarero pierna dividida}
  interests: [pottery]
  ages: [15, 99]
  price: [26, 46]
  involves: [clothing]
  icon: shirt
  role: wear
  level: expert
  kinds: [practical]

- id: cast-iron-banding-wheel
  name: {en: Heavy banding wheel, es: Torneta de hierro}
  about:
    en: "A smooth-spinning turntable for hand-building and painting even lines."
    es: "Una base de giro suave para modelar a mano y pintar líneas parejas."
  search: {en: cast iron pottery banding wheel, es: torneta cerámica hierro}
  interests: [pottery]
  ages: [14, 99]
  price: [38, 70]
  involves: [tools]
  icon: disc-3
  role: gear
  level: expert
  needs: [hands]

- id: wheel-throwing-evening-for-two
  name: {en: An evening at the wheel for two, es: Una tarde de torno para dos}
  about:
    en: "Center, pull and trim a bowl each, which the studio then fires."
    es: "Cada uno centra y levanta un cuenco, que luego cuece el taller."
  search: {en: pottery wheel class for two, es: clase torno cerámica para dos}
  interests: [pottery, crafts, art]
  suits: [romantic]
  ages: [14, 90]
  price: [90, 160]
  involves: [outings, mess]
  form: experience
  icon: hand
  role: learn
  level: basic
  kinds: [for two]
  needs: [hands]

- id: ryoba-double-edge-saw
  name: {en: Japanese ryoba saw, es: Sierra japonesa ryoba}
  about:
    en: "It cuts on the pull, with one edge for ripping and one for crosscuts."
    es: "Corta al tirar, con un filo para cortar al hilo y otro a contraveta."
  search: {en: ryoba japanese pull saw, es: sierra japonesa ryoba}
  interests: [woodworking, diy]
  ages: [16, 99]
  price: [28, 46]
  involves: [tools, blades]
  icon: slice
  role: upgrade
  level: expert
  appeal: delight
  needs: [sight, hands]

- id: wheel-marking-gauge
  name: {en: Wheel marking gauge, es: Gramil de disco}
  about:
    en: "It scores a crisp line for a chisel to drop into."
    es: "Marca una línea nítida en la que el formón encaja solo."
  search: {en: wheel marking gauge woodworking, es: gramil de disco carpintería}
  interests: [woodworking]
  ages: [16, 99]
  price: [14, 26]
  involves: [tools, blades]
  icon: ruler
  role: gear
  needs: [sight, hands]

- id: cabinet-card-scraper-set
  name: {en: Card scrapers, es: Cuchillas de ebanista}
  about:
    en: "Plain steel plates that leave tricky grain smoother than sandpaper does."
    es: "Láminas de acero que dejan la veta difícil más lisa que la lija."
  search: {en: cabinet card scraper set, es: juego cuchillas ebanista}
  interests: [woodworking]
  ages: [16, 99]
  price: [11, 20]
  involves: [tools, blades]
  icon: rectangle-horizontal
  role: gear
  needs: [hands]

- id: sloyd-whittling-knife
  name: {en: Swedish whittling knife, es: Cuchillo sueco de talla}
  about:
    en: "A short laminated blade and a birch handle, for spoons and small figures."
    es: "Hoja corta laminada y mango de abedul, para cucharas y figuras."
  search: {en: morakniv 120 carving knife, es: cuchillo talla morakniv 120}
  interests: [woodworking, crafts]
  ages: [16, 99]
  price: [24, 38]
  involves: [tools, blades]
  icon: pocket-knife
  role: gear
  needs: [sight, hands]

- id: exotic-hardwood-offcut-box
  name: {en: Box of hardwood offcuts, es: Caja de recortes de maderas nobles}
  about:
    en: "Walnut, cherry and maple pieces for handles, inlays and little boxes."
    es: "Piezas de nogal, cerezo y arce para mangos, taraceas y cajitas."
  search: {en: hardwood offcuts variety box, es: surtido recortes maderas nobles}
  interests: [woodworking]
  ages: [16, 99]
  price: [16, 28]
  icon: logs
  role: supply
  level: expert
  appeal: delight
  needs: [hands]

- id: low-angle-block-plane
  name: {en: Low-angle block plane, es: Cepillo de bloque de ángulo bajo}
  about:
    en: "The one-handed plane that gets picked up on every project."
    es: "El cepillo de una mano al que se recurre en cada proyecto."
  search: {en: premium low angle block plane, es: cepillo de bloque ángulo bajo}
  interests: [woodworking]
  ages: [18, 99]
  price: [70, 140]
  involves: [tools, blades]
  icon: hammer
  role: upgrade
  level: expert
  kinds: [luxury]
  needs: [hands]

- id: magnetic-screw-wristband
  name: {en: Magnetic wristband, es: Muñequera magnética}
  about:
    en: "It keeps screws and bits within reach at the top of a ladder."
    es: "Mantiene tornillos y puntas a mano en lo alto de la escalera."
  search: {en: magnetic wristband for screws, es: muñequera magnética tornillos}
  interests: [diy, woodworking]
  ages: [16, 99]
  price: [9, 16]
  involves: [tools]
  icon: magnet
  role: fix
  appeal: dull
  kinds: [practical]

- id: deep-hole-mechanical-pencil
  name: {en: Deep-hole marking pencil, es: Lápiz de obra para agujeros profundos}
  about:
    en: "A long thin nose marks through brackets, and its holster has a sharpener."
    es: "Su punta larga marca a través de soportes y la funda lleva sacapuntas."
  search: {en: pica dry carpenter pencil, es: lápiz pica dry}
  interests: [diy, woodworking]
  ages: [16, 99]
  price: [12, 20]
  involves: [tools]
  icon: pencil-ruler
  role: fix
  level: expert
  appeal: delight
  kinds: [practical]
  needs: [sight]

- id: folding-magnetic-work-light
  name: {en: Magnetic work light, es: Linterna de trabajo magnética}
  about:
    en: "It sticks under a sink or a hood, so nobody has to hold the flashlight."
    es: "Se pega bajo el fregadero o el capó, y nadie tiene que sostener la linterna."
  search: {en: rechargeable magnetic work light, es: linterna trabajo magnética recargable}
  interests: [diy, cars]
  ages: [16, 99]
  price: [15, 27]
  involves: [tools, electronics]
  icon: flashlight
  role: gear
  kinds: [practical]
  needs: [sight]

- id: pocket-laser-measure
  name: {en: Laser distance measure, es: Medidor láser}
  about:
    en: "One person can measure a room, and it works out the area too."
    es: "Permite medir una habitación sin ayuda y calcula además la superficie."
  search: {en: laser distance measure, es: medidor láser de distancia}
  interests: [diy, architecture]
  ages: [18, 99]
  price: [30, 55]
  involves: [tools, electronics]
  icon: ruler-dimension-line
  role: gear
  kinds: [practical]
  needs: [sight]

- id: parallel-jaw-pliers-wrench
  name: {en: Pliers wrench, es: Tenaza llave}
  about:
    en: "Smooth parallel jaws replace a roll of wrenches and leave chrome unmarked."
    es: "Sus mordazas lisas y paralelas sustituyen un juego de llaves sin marcar el cromo."
  search: {en: knipex pliers wrench 180, es: tenaza llave knipex 180}
  interests: [diy, motorcycles]
  ages: [18, 99]
  price: [45, 68]
  involves: [tools]
  icon: wrench
  role: upgrade
  level: expert
  appeal: delight
  kinds: [practical]
  needs: [hands]

- id: compact-brushless-drill-driver
  name: {en: Compact 12-volt drill driver, es: Taladro atornillador compacto de 12 V}
  about:
    en: "Light enough for work overhead and strong enough for most jobs in a house."
    es: "Ligero para trabajar en alto y con fuerza para casi todo en casa."
  search: {en: 12v brushless drill driver kit, es: taladro atornillador 12v sin escobillas}
  interests: [diy, woodworking]
  suits: [new home]
  ages: [18, 90]
  price: [85, 150]
  involves: [tools, electronics, noise]
  icon: drill
  role: gear
  level: basic
  kinds: [practical]
  needs: [hands]

- id: crystal-photography-prism
  name: {en: Photographer's prism, es: Prisma para fotografía}
  about:
    en: "Held by the lens, it throws rainbows and reflections into a portrait."
    es: "Junto al objetivo, añade arcoíris y reflejos a un retrato."
  search: {en: photography glass prism, es: prisma cristal fotografía}
  interests: [photography]
  ages: [12, 99]
  price: [11, 20]
  icon: triangle
  role: gear
  kinds: [quirky]
  needs: [sight]

- id: fast-black-and-white-film
  name: {en: Two rolls of black-and-white film, es: Dos carretes en blanco y negro}
  about:
    en: "A forgiving classic with handsome grain, for anyone with a 35 mm camera."
    es: "Un clásico tolerante y de grano bonito, para quien tenga una cámara de 35 mm."
  search: {en: ilford hp5 35mm film 2 rolls, es: carrete ilford hp5 35 mm}
  interests: [photography]
  ages: [14, 99]
  price: [17, 26]
  icon: film
  role: supply
  level: expert
  needs: [sight]

- id: read-this-great-photographs
  name: {en: Read This If You Want to Take Great Photographs, es: Lea este libro si desea tomar buenas fotografías}
  about:
    en: "Composition and light taught through fifty famous pictures, without jargon."
    es: "Composición y luz explicadas con cincuenta fotos célebres, sin jerga."
  search: {en: read this if you want to take great photographs, es: lea este libro si desea tomar buenas fotografías}
  interests: [photography]
  ages: [12, 99]
  price: [13, 20]
  involves: [books]
  icon: book-image
  role: learn
  level: basic
  kinds: [educational]
  needs: [sight]

- id: quick-release-camera-sling
  name: {en: Quick-release camera strap, es: Correa de cámara de liberación rápida}
  about:
    en: "It adjusts with one hand and unclips in a second for the tripod."
    es: "Se ajusta con una mano y se suelta en un segundo para usar el trípode."
  search: {en: peak design leash camera strap, es: correa peak design leash}
  interests: [photography]
  ages: [14, 99]
  price: [40, 55]
  icon: camera
  role: upgrade
  level: expert
  kinds: [practical]

- id: half-frame-film-camera
  name: {en: Half-frame film camera, es: Cámara analógica de medio cuadro}
  about:
    en: "Simple, pocketable and good for 72 pictures from one roll."
    es: "Sencilla, de bolsillo y con 72 fotos por carrete."
  search: {en: kodak ektar h35 half frame camera, es: cámara kodak ektar h35}
  interests: [photography, vintage]
  ages: [13, 99]
  price: [42, 62]
  icon: film
  role: gear
  appeal: delight
  needs: [sight, hands]

- id: drop-proof-childs-camera
  name: {en: Drop-proof camera for children, es: Cámara infantil resistente a golpes}
  about:
    en: "Big buttons and a rubber shell, for a view of the world from waist height."
    es: "Botones grandes y carcasa de goma, para ver el mundo desde su altura."
  search: {en: kids digital camera shockproof, es: cámara digital infantil antigolpes}
  interests: [photography]
  ages: [4, 9]
  price: [24, 42]
  involves: [toys, electronics, screens]
  icon: switch-camera
  role: gear
  needs: [sight]

- id: night-photography-walk
  name: {en: Night photography walk, es: Paseo de fotografía nocturna}
  about:
    en: "A professional teaches long exposures and light trails out on the street."
    es: "Un profesional enseña largas exposiciones y estelas de luz en plena calle."
  search: {en: night photography workshop, es: taller fotografía nocturna}
  interests: [photography]
  ages: [16, 85]
  price: [70, 130]
  involves: [outings]
  form: experience
  icon: aperture
  role: learn
  needs: [sight, mobility]

- id: fudenosuke-brush-pen-set
  name: {en: Japanese brush pens, es: Rotuladores pincel japoneses}
  about:
    en: "Small firm tips make thick and thin strokes easy to control."
    es: "Sus puntas pequeñas y firmes facilitan los trazos finos y gruesos."
  search: {en: tombow fudenosuke brush pens, es: rotuladores tombow fudenosuke}
  interests: [calligraphy, journaling]
  ages: [10, 99]
  price: [10, 19]
  icon: brush
  role: supply
  level: basic
  needs: [sight, hands]

- id: initial-wax-seal-set
  name: {en: Wax seal with their initial, es: Sello de lacre con su inicial}
  about:
    en: "A brass stamp, melting spoon and wax to finish a letter properly."
    es: "Sello de latón, cuchara y lacre para rematar una carta como es debido."
  search: {en: initial wax seal stamp kit, es: kit sello de lacre inicial}
  interests: [calligraphy, journaling, writing]
  ages: [14, 99]
  price: [14, 25]
  involves: [candles]
  icon: stamp
  role: keepsake
  kinds: [personal]
  needs: [hands]

- id: blown-glass-dip-pen
  name: {en: Glass dip pen with inks, es: Pluma de cristal con tintas}
  about:
    en: "The fluted tip holds a line's worth of ink and rinses clean between colors."
    es: "La punta estriada carga tinta para un renglón y se enjuaga entre colores."
  search: {en: glass dip pen ink set, es: pluma de cristal con tintas}
  interests: [calligraphy, writing]
  ages: [12, 99]
  price: [14, 26]
  involves: [mess]
  icon: feather
  role: gear
  appeal: delight
  needs: [sight, hands]

- id: parallel-pen-four-widths
  name: {en: Parallel pens in four widths, es: Plumas Parallel de cuatro anchos}
  about:
    en: "Razor-crisp edges for gothic and italic, with cartridges instead of dipping."
    es: "Trazos nítidos para gótica e itálica, con cartuchos en vez de tintero."
  search: {en: pilot parallel pen set of 4, es: pilot parallel pen set 4}
  interests: [calligraphy]
  ages: [12, 99]
  price: [28, 44]
  icon: pen-tool
  role: gear
  needs: [sight, hands]

- id: copperplate-oblique-pen-set
  name: {en: Copperplate set with an oblique holder, es: Set de caligrafía inglesa con mango oblicuo}
  about:
    en: "A turned wooden holder, flexible nibs, sumi ink and slanted guide sheets."
    es: "Mango de madera, plumillas flexibles, tinta sumi y pautas inclinadas."
  search: {en: copperplate calligraphy kit oblique holder, es: kit caligrafía inglesa portaplumas oblicuo}
  interests: [calligraphy]
  ages: [14, 99]
  price: [30, 54]
  involves: [mess]
  icon: signature
  role: gear
  needs: [sight, hands]

- id: gilded-letters-workshop
  name: {en: Illuminated letters workshop, es: Taller de letras iluminadas}
  about:
    en: "A day laying real gold leaf on an initial, as medieval scribes did."
    es: "Un día aplicando pan de oro a una inicial, como los copistas medievales."
  search: {en: illuminated lettering gilding workshop, es: taller iluminación manuscritos caligrafía}
  interests: [calligraphy, art, history]
  ages: [16, 99]
  price: [75, 140]
  involves: [outings]
  form: experience
  icon: scroll-text
  role: learn
  level: expert
  appeal: delight
  needs: [sight, hands]

- id: clay-bead-bracelet-box
  name: {en: Clay bead bracelet box, es: Caja de cuentas para pulseras}
  about:
    en: "Flat beads, letters and elastic for a bracelet for everyone in the class."
    es: "Cuentas planas, letras y elástico para hacer una pulsera a toda la clase."
  search: {en: clay bead bracelet making kit, es: kit pulseras cuentas de arcilla}
  interests: [jewelry making, crafts, jewelry]
  ages: [6, 14]
  price: [10, 19]
  involves: [toys, jewelry]
  icon: circle-dot-dashed
  role: project
  needs: [sight, hands]

- id: snap-together-pop-beads
  name: {en: Snap-together pop beads, es: Cuentas encajables}
  about:
    en: "They click into necklaces and rings with no string, then pull apart again."
    es: "Se unen sin hilo en collares y anillos, y se vuelven a separar."
  search: {en: snap pop beads kids jewelry, es: cuentas encajables pop niños}
  interests: [jewelry making, crafts]
  ages: [4, 8]
  price: [13, 23]
  involves: [toys, jewelry]
  icon: link
  role: play
  needs: [hands]

- id: natural-gemstone-bead-strands
  name: {en: Natural gemstone beads, es: Cuentas de piedras naturales}
  about:
    en: "Amethyst, jasper and tiger's eye in matching sizes, ready to string."
    es: "Amatista, jaspe y ojo de tigre del mismo tamaño, listos para ensartar."
  search: {en: natural gemstone beads assortment, es: surtido cuentas piedras naturales}
  interests: [jewelry making]
  ages: [12, 99]
  price: [14, 26]
  involves: [jewelry]
  icon: gem
  role: supply
  level: expert
  needs: [sight, hands]

- id: box-joint-jewelers-pliers
  name: {en: Jeweler's pliers set, es: Alicates de joyería}
  about:
    en: "Round-nose, chain-nose and flush cutters whose smooth jaws do not mark wire."
    es: "De punta redonda, plana y de corte, con mordazas lisas que no marcan el alambre."
  search: {en: jewelry pliers set box joint, es: juego alicates joyería profesional}
  interests: [jewelry making]
  ages: [14, 99]
  price: [24, 44]
  involves: [tools]
  icon: wrench
  role: gear
  level: basic
  needs: [hands]

- id: letter-stamping-bench-kit
  name: {en: Metal letter stamping kit, es: Kit para estampar letras en metal}
  about:
    en: "Punches, a hammer and blanks for putting names on pendants."
    es: "Punzones, martillo y chapas para grabar nombres en colgantes."
  search: {en: metal stamping kit jewelry letters, es: kit punzones letras bisutería}
  interests: [jewelry making]
  ages: [14, 99]
  price: [36, 66]
  involves: [tools, jewelry, noise]
  icon: hammer
  role: project
  needs: [sight, hands]

- id: forge-a-silver-ring-workshop
  name: {en: Make a silver ring, es: Taller para hacer un anillo de plata}
  about:
    en: "Saw, solder and polish at a jeweler's bench, and wear the result home."
    es: "Se sierra, suelda y pule en un banco de joyero, y se sale con el anillo puesto."
  search: {en: silver ring making workshop, es: taller anillo de plata}
  interests: [jewelry making, jewelry, crafts]
  ages: [16, 90]
  price: [85, 150]
  involves: [outings, jewelry]
  form: experience
  icon: anvil
  role: learn
  appeal: delight
  needs: [sight, hands]

- id: single-blade-sprue-nippers
  name: {en: Single-blade sprue nippers, es: Alicates de corte de un solo filo}
  about:
    en: "They slice parts free without white stress marks."
    es: "Separan las piezas sin dejar marcas blancas en el plástico."
  search: {en: single blade model nippers, es: alicates corte un filo modelismo}
  interests: [model building]
  ages: [14, 99]
  price: [15, 28]
  involves: [tools, blades]
  icon: scissors
  role: upgrade
  level: expert
  appeal: delight
  needs: [sight, hands]

- id: etched-steel-miniature-landmark
  name: {en: Etched steel miniature, es: Miniatura de acero para armar}
  about:
    en: "A flat metal sheet folds into a palm-size landmark, with no glue."
    es: "Una lámina de metal se pliega hasta formar un monumento diminuto, sin pegamento."
  search: {en: metal earth model kit, es: maqueta metal earth}
  interests: [model building, architecture, puzzles]
  ages: [14, 99]
  price: [11, 20]
  icon: landmark
  role: project
  needs: [sight, hands]

- id: snap-fit-gundam-model
  name: {en: Snap-fit Gundam model, es: Maqueta de Gundam sin pegamento}
  about:
    en: "Parts molded in color press together into a posable figure, with no paint or glue."
    es: "Piezas de color que encajan en una figura articulada, sin pintura ni pegamento."
  search: {en: bandai high grade gundam model kit, es: maqueta gundam bandai hg}
  interests: [model building, anime, robots]
  ages: [10, 99]
  price: [15, 28]
  involves: [toys]
  icon: bot
  role: project
  needs: [sight, hands]

- id: lit-alley-book-nook
  name: {en: Lamplit alley book nook, es: Callejón iluminado para la estantería}
  about:
    en: "A tiny street to build and slide between the books on a shelf."
    es: "Una calle diminuta para armar y encajar entre los libros."
  search: {en: book nook kit with lights, es: kit book nook con luz}
  interests: [model building, reading, crafts]
  ages: [14, 99]
  price: [32, 52]
  involves: [decor, electronics]
  icon: library-big
  role: project
  appeal: delight
  needs: [sight, hands]

- id: hand-cranked-wooden-marble-run
  name: {en: Hand-cranked wooden marble run, es: Circuito de canicas de madera con manivela}
  about:
    en: "Laser-cut gears lift steel balls to the top of a track built without glue."
    es: "Engranajes cortados a láser suben bolas de acero por una pista armada sin pegamento."
  search: {en: wooden marble run model kit, es: maqueta circuito canicas madera}
  interests: [model building, puzzles]
  ages: [14, 99]
  price: [34, 56]
  icon: cog
  role: project
  kinds: [geeky]
  needs: [sight, hands]

- id: dual-action-airbrush-and-compressor
  name: {en: Airbrush with a compressor, es: Aerógrafo con compresor}
  about:
    en: "Smooth coats and soft shading that no brush can manage."
    es: "Capas lisas y sombras suaves que ningún pincel consigue."
  search: {en: dual action airbrush kit with compressor, es: kit aerógrafo doble acción compresor}
  interests: [model building, painting]
  ages: [16, 99]
  price: [80, 150]
  involves: [tools, electronics, noise, mess]
  icon: spray-can
  role: gear
  level: expert
  needs: [sight, hands, space]

- id: numbered-dot-grid-journal
  name: {en: Dot-grid journal, es: Cuaderno de puntos}
  about:
    en: "Numbered pages, an index and two ribbons, ready for any system."
    es: "Páginas numeradas, índice y dos cintas, listo para cualquier método."
  search: {en: leuchtturm1917 a5 dotted notebook, es: leuchtturm1917 a5 puntos}
  interests: [journaling, writing]
  ages: [12, 99]
  price: [18, 26]
  icon: notebook-pen
  role: supply
  level: basic
  needs: [sight]

- id: one-line-a-day-diary
  name: {en: Five-year line-a-day diary, es: Diario de cinco años}
  about:
    en: "Each page shows the same date across five years, a sentence at a time."
    es: "Cada página reúne la misma fecha de cinco años, frase a frase."
  search: {en: one line a day five year journal, es: diario cinco años una línea al día}
  interests: [journaling, writing]
  suits: [new parent]
  ages: [13, 99]
  price: [12, 19]
  icon: calendar-days
  role: keepsake
  appeal: delight
  needs: [sight]

- id: soft-tone-dual-highlighters
  name: {en: Soft-tone highlighters, es: Resaltadores de tonos suaves}
  about:
    en: "Muted colors with two tips, for headings that do not bleed through."
    es: "Colores suaves y doble punta, para títulos que no traspasan la hoja."
  search: {en: zebra mildliner set, es: zebra mildliner set}
  interests: [journaling]
  ages: [9, 99]
  price: [12, 22]
  icon: highlighter
  role: supply
  needs: [sight]

- id: invisible-ink-secret-diary
  name: {en: Locking diary with an invisible-ink pen, es: Diario con candado y tinta invisible}
  about:
    en: "Entries appear only under the little light in the pen cap."
    es: "Lo escrito solo aparece bajo la lucecita del capuchón."
  search: {en: kids diary with lock invisible ink pen, es: diario secreto candado tinta invisible}
  interests: [journaling, writing]
  ages: [6, 11]
  price: [11, 19]
  involves: [electronics]
  icon: book-key
  role: keepsake
  needs: [sight]

- id: refillable-leather-travel-notebook
  name: {en: Refillable leather notebook, es: Cuaderno de cuero recargable}
  about:
    en: "One cover holds several slim inserts and improves with every scuff."
    es: "Una cubierta sujeta varios cuadernillos y mejora con cada roce."
  search: {en: traveler's notebook leather refillable, es: traveler's notebook cuero recargable}
  interests: [journaling, writing, travel]
  ages: [15, 99]
  price: [38, 62]
  involves: [leather]
  icon: book-marked
  role: upgrade
  level: expert
  needs: [sight]

- id: inkless-journal-sticker-printer
  name: {en: Inkless sticker printer, es: Impresora de pegatinas sin tinta}
  about:
    en: "It prints small black-and-white photos and lists to stick straight onto a page."
    es: "Imprime fotos y listas en blanco y negro para pegarlas en la página."
  search: {en: mini thermal sticker printer, es: mini impresora térmica pegatinas}
  interests: [journaling]
  ages: [11, 60]
  price: [26, 44]
  involves: [electronics, screens]
  icon: sticker
  role: gear
  needs: [sight]

- id: japanese-daily-planner-with-cover
  name: {en: Japanese page-a-day planner with a cover, es: Agenda japonesa diaria con funda}
  about:
    en: "Very thin, ink-friendly paper fits a whole year into one slim book."
    es: "Su papel finísimo admite tinta y reúne todo un año en un tomo delgado."
  search: {en: hobonichi techo with cover, es: hobonichi techo con funda}
  interests: [journaling]
  ages: [15, 99]
  price: [60, 110]
  icon: notebook-tabs
  role: upgrade
  level: expert
  appeal: delight
  kinds: [luxury]
  needs: [sight]

- id: independent-designers-patterns
  name: {en: Patterns from independent designers, es: Patrones de diseñadores independientes}
  about:
    en: "The three or four on their wish list, sent as downloads."
    es: "Los tres o cuatro de su lista de deseos, listos para descargar."
  search: {en: digital knitting sewing pattern gift card, es: patrones digitales punto costura regalo}
  interests: [knitting, sewing, embroidery]
  ages: [13, 99]
  price: [15, 35]
  involves: [vouchers]
  form: digital
  icon: scissors
  role: project
  level: expert
  needs: [sight, hands]

- id: online-watercolor-course
  name: {en: An illustrator's course in watercolor, es: Curso de acuarela con una ilustradora}
  about:
    en: "Watch a whole picture being made, then paint it stroke by stroke."
    es: "Ver cómo nace un cuadro entero y pintarlo luego trazo a trazo."
  search: {en: online watercolor course gift, es: curso online acuarela regalo}
  interests: [painting, drawing]
  ages: [12, 99]
  price: [15, 35]
  involves: [screens]
  form: digital
  icon: paintbrush
  role: learn
  needs: [sight, hands]

- id: big-exhibition-tickets
  name: {en: Tickets to the season's big exhibition, es: Entradas para la gran exposición de la temporada}
  about:
    en: "Two timed entries, and no queue."
    es: "Dos entradas con hora, y sin cola."
  search: {en: art museum exhibition tickets gift, es: entradas exposición museo regalo}
  interests: [art]
  ages: [12, 99]
  price: [30, 60]
  involves: [outings]
  form: experience
  icon: frame
  role: outing
  kinds: [for two]
  needs: [sight]

- id: measured-furniture-plans
  name: {en: Measured plans for a first big piece, es: Planos acotados para un primer mueble grande}
  about:
    en: "Cut lists and videos for a workbench, a chair or a chest."
    es: "Despieces y vídeos para un banco de trabajo, una silla o un arcón."
  search: {en: woodworking plans download video, es: planos carpintería descarga}
  interests: [woodworking, diy]
  ages: [16, 99]
  price: [15, 35]
  involves: [screens]
  form: digital
  icon: ruler
  role: project
  needs: [sight, hands, space]
