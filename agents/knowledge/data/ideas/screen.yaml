- id: hundred-films-scratch-poster
  name:
    en: Hundred-film scratch-off poster
    es: Póster de cien películas para rascar
  about:
    en: "Settles what to watch tonight, a hundred times over."
    es: "Resuelve qué ver esta noche, cien veces seguidas."
  search:
    en: 100 movies scratch off poster
    es: póster 100 películas rascar
  interests: [movies]
  ages: [14, 99]
  price: [12, 22]
  involves: [decor]
  icon: film
  role: keepsake
  level: basic
  needs: [sight]

- id: collapsible-popcorn-popper
  name:
    en: Collapsible popcorn popper
    es: Palomitero plegable
  about:
    en: "Fresh popcorn from the microwave, served in the same bowl."
    es: "Palomitas recién hechas en el microondas, servidas en el mismo bol."
  search:
    en: silicone microwave popcorn popper
    es: palomitero silicona microondas
  interests: [movies, tv series]
  ages: [7, 99]
  price: [12, 22]
  involves: [kitchen]
  icon: popcorn
  role: gear
  appeal: dull

- id: hitchcock-truffaut-interviews
  name:
    en: Hitchcock/Truffaut
    es: El cine según Hitchcock
  about:
    en: One director asks another how every shot was done.
    es: Truffaut le pregunta al maestro cómo hizo cada plano.
  search:
    en: hitchcock truffaut book
    es: el cine según hitchcock truffaut
  interests: [movies]
  ages: [15, 99]
  price: [16, 28]
  involves: [books]
  icon: book-open
  role: read
  level: expert
  needs: [sight]

- id: restored-classic-blu-ray
  name:
    en: A restored edition of a favorite film
    es: Edición restaurada de su película favorita
  about:
    en: "A collector's Blu-ray with commentary, essays and new artwork."
    es: "Un Blu-ray de colección con comentarios, ensayos y portada nueva."
  search:
    en: criterion collection blu-ray
    es: blu-ray edición coleccionista restaurada
  interests: [movies]
  ages: [16, 99]
  price: [26, 42]
  involves: [screens]
  icon: disc
  role: upgrade
  level: expert
  appeal: delight
  needs: [sight]

- id: recliner-cinema-night
  name:
    en: Cinema night for two
    es: Noche de cine para dos
  about:
    en: The biggest screen in town and the film of their choice.
    es: La pantalla más grande de la ciudad y la película que elija.
  search:
    en: movie theater gift card
    es: tarjeta regalo cine
  interests: [movies]
  ages: [5, 99]
  price: [30, 55]
  involves: [outings, screens]
  form: experience
  suits: [anyone, teen]
  icon: ticket
  role: outing
  kinds: [for two]
  needs: [sight]

- id: backyard-mini-projector
  name:
    en: Portable mini projector
    es: Miniproyector portátil
  about:
    en: Any pale wall becomes a cinema after dark.
    es: Cualquier pared clara se vuelve un cine al anochecer.
  search:
    en: portable mini projector 1080p
    es: mini proyector portátil 1080p
  interests: [movies, tv series, technology]
  ages: [12, 90]
  price: [75, 145]
  involves: [electronics, screens]
  icon: projector
  role: gear
  needs: [sight]

- id: stop-motion-studio-kit
  name:
    en: Stop-motion movie kit
    es: Kit de cine en stop motion
  about:
    en: "Clay, backdrops and a phone stand for directing a first film."
    es: "Plastilina, decorados y soporte de teléfono para dirigir la primera película."
  search:
    en: stop motion animation kit kids
    es: kit animación stop motion niños
  interests: [movies, crafts]
  ages: [7, 14]
  price: [18, 34]
  involves: [toys, screens, mess]
  icon: clapperboard
  role: project
  appeal: delight
  needs: [sight, hands]

- id: curated-cinema-streaming
  name:
    en: Three months of curated cinema
    es: Tres meses de cine de autor
  about:
    en: Festival finds and restored classics chosen by programmers.
    es: "Hallazgos de festivales y clásicos restaurados, elegidos por especialistas."
  search:
    en: mubi gift subscription
    es: suscripción regalo mubi filmin
  interests: [movies]
  ages: [17, 99]
  price: [35, 55]
  involves: [screens, subscriptions]
  form: digital
  icon: monitor-play
  role: join
  level: expert
  appeal: delight
  needs: [sight]

- id: sofa-arm-snack-tray
  name:
    en: Sofa-arm tray
    es: Bandeja para el brazo del sofá
  about:
    en: A steady place for a drink and the remote through a whole season.
    es: Un sitio firme para la bebida y el mando durante toda la temporada.
  search:
    en: sofa arm tray bamboo
    es: bandeja brazo sofá bambú
  interests: [tv series, movies]
  ages: [16, 99]
  price: [16, 28]
  icon: sofa
  role: fix
  kinds: [practical]

- id: favorite-show-trivia-pack
  name:
    en: Trivia game for the show they rewatch
    es: Trivial de su serie favorita
  about:
    en: "Finally, a use for having seen every episode four times."
    es: Por fin sirve de algo haber visto cada capítulo cuatro veces.
  search:
    en: tv show trivial pursuit
    es: trivial pursuit serie tv
  interests: [tv series]
  ages: [12, 90]
  price: [14, 26]
  icon: circle-question-mark
  role: play
  needs: [sight]

- id: sitcom-apartment-floor-plan
  name:
    en: Floor plan of a TV apartment
    es: Plano de un apartamento de serie
  about:
    en: An architect-style drawing of the rooms they know as well as their own.
    es: El dibujo arquitectónico de una casa que conoce tan bien como la suya.
  search:
    en: tv show apartment floor plan print
    es: lámina plano apartamento serie
  interests: [tv series, architecture]
  ages: [15, 90]
  price: [14, 26]
  involves: [decor]
  icon: house
  role: display
  level: expert
  appeal: delight
  kinds: [quirky]
  needs: [sight]

- id: next-binge-streaming-credit
  name:
    en: Credit for the streaming service they lack
    es: Saldo para la plataforma que le falta
  about:
    en: A few months to catch up on the series everyone else has seen.
    es: Unos meses para ponerse al día con la serie de la que todos hablan.
  search:
    en: streaming service gift card
    es: tarjeta regalo streaming
  interests: [tv series, movies]
  ages: [14, 99]
  price: [25, 50]
  involves: [screens, subscriptions, vouchers]
  form: digital
  icon: tv-minimal-play
  role: join
  needs: [sight]

- id: dialogue-clarity-soundbar
  name:
    en: Compact soundbar with dialogue mode
    es: Barra de sonido con modo de diálogos
  about:
    en: "Lifts mumbled lines above the music, with one cable."
    es: Realza las voces sobre la música con un solo cable.
  search:
    en: compact soundbar dialogue enhancement
    es: barra de sonido compacta diálogos
  interests: [tv series, movies]
  ages: [18, 99]
  price: [75, 140]
  involves: [electronics]
  icon: speaker
  role: fix
  needs: [hearing]

- id: screen-syncing-tv-backlight
  name:
    en: Color-matching TV backlight
    es: Luz ambiental sincronizada para la tele
  about:
    en: Spills the colors of each scene on to the wall behind the screen.
    es: Extiende los colores de cada escena por la pared.
  search:
    en: tv backlight camera color sync
    es: tira led tv sincronización cámara
  interests: [tv series, movies, gaming]
  ages: [14, 80]
  price: [40, 72]
  involves: [electronics, screens]
  icon: tv
  role: upgrade
  kinds: [geeky]
  needs: [sight]

- id: manga-inking-pen-set
  name:
    en: Manga inking pens
    es: Rotuladores para entintar manga
  about:
    en: Japanese fineliners and a brush pen for drawing their own characters.
    es: Puntas finas y pincel japoneses para dibujar sus propios personajes.
  search:
    en: manga inking pen set
    es: rotuladores entintar manga
  interests: [anime, drawing, comics]
  ages: [10, 60]
  price: [12, 22]
  icon: pen-tool
  role: gear
  needs: [sight, hands]

- id: ghibli-paper-theater
  name:
    en: Studio Ghibli paper theater
    es: Teatro de papel de Studio Ghibli
  about:
    en: Laser-cut layers that stack into a tiny scene from the film.
    es: Capas cortadas a láser que forman una escena en miniatura.
  search:
    en: studio ghibli paper theater
    es: paper theater studio ghibli
  interests: [anime, crafts, studio ghibli]
  ages: [12, 70]
  price: [15, 28]
  involves: [decor]
  icon: layers
  role: project
  level: expert
  appeal: delight
  needs: [sight, hands]

- id: high-grade-gundam-kit
  name:
    en: High Grade Gundam kit
    es: Maqueta Gundam High Grade
  about:
    en: Snaps together into a posable robot with no glue or paint.
    es: Un robot articulado que se monta sin pegamento ni pintura.
  search:
    en: gundam hg 1/144 model kit
    es: gundam hg 1/144
  interests: [anime, model building]
  ages: [11, 60]
  price: [16, 28]
  involves: [toys, tools]
  icon: bot
  role: project
  needs: [sight, hands]

- id: totoro-plush
  name:
    en: Totoro plush
    es: Peluche de Totoro
  about:
    en: "The forest spirit, round and soft enough to nap against."
    es: "El espíritu del bosque, redondo y blando como para dormir la siesta."
  search:
    en: official totoro plush
    es: peluche totoro oficial
  interests: [anime, stuffed animals, studio ghibli]
  ages: [3, 35]
  price: [24, 42]
  involves: [toys]
  icon: leaf
  role: comfort
  kinds: [cosy]

- id: favorite-character-anime-figure
  name:
    en: Licensed figure of a favorite character
    es: Figura oficial de su personaje favorito
  about:
    en: "A well-sculpted pose for the shelf, from the original maker."
    es: Una pose bien esculpida y con licencia para la estantería.
  search:
    en: official anime figure banpresto
    es: figura anime oficial banpresto
  interests: [anime, collecting]
  ages: [14, 55]
  price: [30, 58]
  involves: [decor]
  icon: person-standing
  role: display
  needs: [sight]

- id: complete-manga-box-set
  name:
    en: Complete manga box set
    es: Serie de manga completa
  about:
    en: "A whole series from first page to last, with no waiting for volumes."
    es: "De la primera página a la última, sin esperar al siguiente tomo."
  search:
    en: complete manga box set
    es: manga colección completa pack
  interests: [anime, comics]
  ages: [13, 60]
  price: [90, 160]
  involves: [books]
  icon: library-big
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: anime-simulcast-pass
  name:
    en: Three months of anime simulcasts
    es: Tres meses de anime de estreno
  about:
    en: "New episodes within hours of Japan, without ads."
    es: "Episodios nuevos a las pocas horas de Japón, sin anuncios."
  search:
    en: crunchyroll gift card
    es: tarjeta regalo crunchyroll
  interests: [anime]
  ages: [13, 60]
  price: [25, 42]
  involves: [screens, subscriptions]
  form: digital
  icon: tv-minimal-play
  role: join
  level: basic
  needs: [sight]

- id: chis-sweet-home-manga
  name:
    en: Chi's Sweet Home
    es: El dulce hogar de Chi
  about:
    en: "A gentle first manga, in full color, about a lost kitten."
    es: Un primer manga tierno y a todo color sobre una gatita perdida.
  search:
    en: chi's sweet home manga
    es: el dulce hogar de chi manga
  interests: [anime, cats, comics]
  ages: [6, 12]
  price: [14, 25]
  involves: [books]
  icon: cat
  role: read
  needs: [sight]

- id: ponyo-picture-book
  name:
    en: Ponyo picture book
    es: Álbum ilustrado de Ponyo
  about:
    en: "Miyazaki's goldfish girl, retold with pictures from the film."
    es: "La niña pez de Miyazaki, contada con imágenes de la película."
  search:
    en: ponyo picture book
    es: ponyo libro ilustrado
  interests: [anime]
  ages: [4, 9]
  price: [14, 22]
  involves: [books]
  icon: fish
  role: read
  needs: [sight]

- id: understanding-comics-mccloud
  name:
    en: Understanding Comics
    es: Entender el cómic
  about:
    en: "Scott McCloud explains, in panels, what happens between the panels."
    es: Scott McCloud explica en viñetas lo que ocurre entre las viñetas.
  search:
    en: understanding comics scott mccloud
    es: entender el cómic scott mccloud
  interests: [comics, drawing]
  ages: [13, 99]
  price: [16, 27]
  involves: [books]
  icon: book-image
  role: read
  needs: [sight]

- id: draw-your-own-comic-book
  name:
    en: Draw-your-own comic book
    es: Cómic en blanco para dibujar
  about:
    en: Empty panels and speech bubbles waiting for a hero.
    es: Viñetas y globos vacíos a la espera de un protagonista.
  search:
    en: blank comic book for kids
    es: cómic en blanco niños
  interests: [comics, drawing, superheroes]
  ages: [5, 13]
  price: [8, 15]
  involves: [books]
  icon: pencil
  role: project
  needs: [sight, hands]

- id: uv-safe-comic-frame
  name:
    en: UV-safe comic frame
    es: Marco para cómic con filtro UV
  about:
    en: Hangs a prized issue on the wall without fading the cover.
    es: Cuelga un número especial sin que se decolore la portada.
  search:
    en: comic book frame uv protection
    es: marco cómic protección uv
  interests: [comics, collecting]
  ages: [12, 90]
  price: [14, 26]
  involves: [decor]
  icon: frame
  role: display
  level: expert
  needs: [sight]

- id: dog-man-starter-set
  name:
    en: Dog Man starter set
    es: Primeros tomos de Policán
  about:
    en: Three gleefully silly comics that win over reluctant readers.
    es: Tres cómics disparatados que conquistan a quien no quería leer.
  search:
    en: dog man box set
    es: policán pack libros
  interests: [comics, reading]
  ages: [6, 10]
  price: [24, 42]
  involves: [books]
  icon: dog
  role: read
  kinds: [funny]
  needs: [sight]

- id: bone-one-volume
  name:
    en: Bone in one volume
    es: "Bone, edición integral"
  about:
    en: "Jeff Smith's 1,300-page epic, funny first and then enormous."
    es: "La epopeya de Jeff Smith, que empieza cómica y acaba grandiosa."
  search:
    en: bone complete one volume jeff smith
    es: bone integral jeff smith
  interests: [comics, fantasy]
  ages: [9, 80]
  price: [30, 50]
  involves: [books]
  icon: book-open
  role: read
  needs: [sight]

- id: complete-calvin-and-hobbes
  name:
    en: The Complete Calvin and Hobbes
    es: "Calvin y Hobbes, colección completa"
  about:
    en: "Every strip of the boy and the tiger, in a slipcase."
    es: Todas las tiras del niño y su tigre.
  search:
    en: complete calvin and hobbes box set
    es: calvin y hobbes colección completa
  interests: [comics, comedy]
  ages: [8, 99]
  price: [80, 145]
  involves: [books]
  icon: library-big
  role: read
  level: expert
  appeal: delight
  kinds: [luxury]
  needs: [sight]

- id: wrist-web-launcher
  name:
    en: Spider-Man web launcher
    es: Lanzatelarañas de Spider-Man
  about:
    en: Straps to the wrist and fires soft darts.
    es: Se ajusta a la muñeca y dispara dardos blandos.
  search:
    en: spider-man web shooter toy
    es: lanzatelarañas spiderman juguete
  interests: [superheroes, spider-man]
  ages: [5, 10]
  price: [14, 24]
  involves: [toys]
  icon: target
  role: play

- id: batman-year-one
  name:
    en: "Batman: Year One"
    es: "Batman: Año uno"
  about:
    en: "The spare, gritty origin that the films keep borrowing from."
    es: El origen sobrio y áspero en el que se inspiran las películas.
  search:
    en: batman year one
    es: batman año uno
  interests: [superheroes, comics, batman]
  ages: [14, 90]
  price: [14, 24]
  involves: [books]
  icon: book-image
  role: read
  level: basic
  needs: [sight]

- id: marvel-character-encyclopedia
  name:
    en: Marvel Encyclopedia
    es: Enciclopedia Marvel
  about:
    en: "More than a thousand characters, for settling who would beat whom."
    es: Más de mil personajes para decidir quién le ganaría a quién.
  search:
    en: marvel encyclopedia dk
    es: enciclopedia marvel dk
  interests: [superheroes, comics]
  ages: [8, 80]
  price: [26, 45]
  involves: [books]
  icon: book-a
  role: read
  needs: [sight]

- id: bat-signal-desk-lamp
  name:
    en: Bat-Signal lamp
    es: Lámpara Batiseñal
  about:
    en: Throws the emblem across a bedroom ceiling.
    es: Proyecta el emblema en el techo de la habitación.
  search:
    en: bat signal projector lamp
    es: lámpara batiseñal proyector
  interests: [superheroes]
  ages: [7, 60]
  price: [25, 42]
  involves: [electronics, decor]
  icon: spotlight
  role: display
  needs: [sight]

- id: wearable-iron-man-helmet
  name:
    en: Wearable Iron Man helmet
    es: Casco de Iron Man a tamaño real
  about:
    en: "Full size, with light-up eyes and a removable faceplate."
    es: Con ojos que se iluminan y máscara desmontable.
  search:
    en: iron man electronic helmet replica
    es: casco iron man electrónico
  interests: [superheroes, collecting, iron man]
  ages: [14, 65]
  price: [95, 160]
  involves: [electronics, decor]
  icon: shield
  role: wear
  level: expert
  appeal: delight
  kinds: [geeky]

- id: chunky-junior-hero-figures
  name:
    en: Chunky hero figure team
    es: Equipo de superhéroes para manos pequeñas
  about:
    en: "Spidey and friends, sized for small hands and daily rescues."
    es: "Spidey y sus amigos, listos para un rescate diario."
  search:
    en: spidey and his amazing friends figure set
    es: figuras spidey y su superequipo
  interests: [superheroes, spider-man]
  ages: [3, 7]
  price: [15, 26]
  involves: [toys]
  icon: users
  role: play

- id: extending-toy-lightsaber
  name:
    en: Flick-out lightsaber
    es: Sable de luz extensible
  about:
    en: Extends with a snap of the wrist for backyard duels.
    es: Se despliega con un golpe de muñeca para los duelos en el jardín.
  search:
    en: star wars extendable lightsaber toy
    es: sable de luz extensible juguete
  interests: [star wars]
  ages: [4, 11]
  price: [12, 24]
  involves: [toys]
  icon: sword
  role: play
  needs: [mobility]

- id: grogu-plush
  name:
    en: Grogu plush
    es: Peluche de Grogu
  about:
    en: "The Mandalorian's small charge, ears and robe included."
    es: "El pequeño protegido del Mandaloriano, con orejas y túnica."
  search:
    en: grogu plush
    es: peluche grogu
  interests: [star wars, stuffed animals]
  ages: [3, 40]
  price: [15, 28]
  involves: [toys]
  icon: baby
  role: comfort
  kinds: [cosy]

- id: metal-millennium-falcon-model
  name:
    en: Steel Millennium Falcon model
    es: Halcón Milenario de metal para armar
  about:
    en: Etched sheets fold into a palm-size ship over a patient evening.
    es: Láminas grabadas que se pliegan hasta formar una nave de bolsillo.
  search:
    en: metal earth millennium falcon
    es: metal earth halcón milenario
  interests: [star wars, model building]
  ages: [14, 85]
  price: [13, 24]
  involves: [tools, decor]
  icon: rocket
  role: project
  needs: [sight, hands]

- id: lego-star-wars-starfighter
  name:
    en: LEGO Star Wars starfighter
    es: Caza estelar de LEGO Star Wars
  about:
    en: "A ship sturdy enough to swoosh around, with its pilot."
    es: "Una nave con piloto, firme como para hacerla volar por la casa."
  search:
    en: lego star wars starfighter
    es: lego star wars caza estelar
  interests: [star wars, lego]
  ages: [7, 50]
  price: [30, 55]
  involves: [toys]
  icon: toy-brick
  role: project
  needs: [sight, hands]

- id: star-wars-cross-sections
  name:
    en: Star Wars vehicle cross-sections
    es: Las naves de Star Wars por dentro
  about:
    en: Cutaway drawings of what is inside every ship and walker.
    es: Ilustraciones en corte del interior de cada nave y vehículo.
  search:
    en: star wars complete vehicles cross sections
    es: star wars naves y vehículos libro
  interests: [star wars, science fiction]
  ages: [8, 90]
  price: [28, 48]
  involves: [books]
  icon: book-image
  role: read
  level: expert
  appeal: delight
  kinds: [geeky]
  needs: [sight]

- id: metal-hilt-dueling-saber
  name:
    en: Metal-hilt dueling saber
    es: Sable de duelo con empuñadura metálica
  about:
    en: "Hums as it swings, changes color and survives real sparring."
    es: "Zumba al moverse, cambia de color y aguanta combates reales."
  search:
    en: dueling lightsaber metal hilt smooth swing
    es: sable de luz duelo metal
  interests: [star wars]
  ages: [14, 60]
  price: [70, 135]
  involves: [electronics, noise]
  icon: swords
  role: play
  level: expert
  appeal: delight
  kinds: [geeky]
  needs: [mobility]

- id: marauders-map-replica
  name:
    en: Marauder's Map replica
    es: Réplica del Mapa del Merodeador
  about:
    en: "Unfolds, flap after flap, into the corridors of Hogwarts."
    es: "Se despliega, solapa a solapa, por los pasillos de Hogwarts."
  search:
    en: marauders map replica
    es: mapa del merodeador réplica
  interests: [harry potter]
  ages: [8, 70]
  price: [24, 42]
  involves: [decor]
  icon: map
  role: display
  appeal: delight
  needs: [sight]

- id: hedwig-plush-owl
  name:
    en: Hedwig plush
    es: Peluche de Hedwig
  about:
    en: A snowy owl of their own to perch by the bed.
    es: Su propia lechuza blanca para posar junto a la cama.
  search:
    en: hedwig plush owl
    es: peluche hedwig
  interests: [harry potter, stuffed animals, owls]
  ages: [4, 25]
  price: [15, 28]
  involves: [toys]
  icon: bird
  role: comfort
  kinds: [cosy]

- id: hogwarts-letter-wax-seal
  name:
    en: Hogwarts wax seal set
    es: Sello de lacre de Hogwarts
  about:
    en: A crest stamp and red wax for letters worthy of an owl.
    es: El escudo y lacre rojo para cartas dignas de una lechuza.
  search:
    en: hogwarts wax seal stamp set
    es: sello lacre hogwarts
  interests: [harry potter, calligraphy]
  ages: [12, 60]
  price: [14, 26]
  involves: [candles]
  icon: stamp
  role: gear
  needs: [hands]

- id: hogwarts-house-scarf
  name:
    en: Scarf of their Hogwarts house
    es: Bufanda de su casa de Hogwarts
  about:
    en: "Stripes and a crest; find out which house first."
    es: "Con rayas y escudo; conviene averiguar antes cuál es su casa."
  search:
    en: hogwarts house scarf official
    es: bufanda hogwarts oficial
  interests: [harry potter]
  ages: [6, 70]
  price: [16, 28]
  involves: [clothing]
  icon: shield-half
  role: wear
  level: basic
  kinds: [cosy]

- id: minalima-philosophers-stone
  name:
    en: The MinaLima edition of the first book
    es: "La piedra filosofal, edición MinaLima"
  about:
    en: Fold-out letters and paper machinery by the films' graphic designers.
    es: Cartas desplegables y mecanismos de papel de los diseñadores de las películas.
  search:
    en: harry potter minalima edition
    es: harry potter piedra filosofal minalima
  interests: [harry potter, reading]
  ages: [7, 99]
  price: [26, 42]
  involves: [books]
  icon: book-open
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: character-wand-in-box
  name:
    en: Character wand in an Ollivanders box
    es: Varita en caja de Ollivanders
  about:
    en: "A weighty, painted copy of the film prop."
    es: Una copia pintada y con peso de la que sale en la película.
  search:
    en: harry potter wand ollivanders box
    es: varita harry potter caja ollivanders
  interests: [harry potter]
  ages: [10, 70]
  price: [32, 50]
  involves: [decor]
  icon: wand-sparkles
  role: display

- id: lego-hogwarts-and-grounds
  name:
    en: LEGO Hogwarts castle
    es: Castillo de Hogwarts de LEGO
  about:
    en: "Towers, staircases and hidden rooms for a weekend of building."
    es: "Torres, escaleras y salas ocultas para un fin de semana de construcción."
  search:
    en: lego harry potter hogwarts castle
    es: lego castillo hogwarts
  interests: [harry potter, lego]
  ages: [9, 80]
  price: [90, 170]
  involves: [toys]
  icon: castle
  role: project
  needs: [sight, hands]

- id: five-minute-disney-stories
  name:
    en: Five-minute Disney stories
    es: Cuentos Disney de cinco minutos
  about:
    en: Familiar characters in tales just long enough for bedtime.
    es: Personajes conocidos en historias del largo justo para ir a dormir.
  search:
    en: 5 minute disney stories
    es: cuentos de 5 minutos disney
  interests: [disney, reading]
  ages: [3, 7]
  price: [10, 18]
  involves: [books]
  icon: book-heart
  role: read
  needs: [sight]

- id: stitch-cuddle-plush
  name:
    en: Stitch plush
    es: Peluche de Stitch
  about:
    en: Experiment 626 at its most huggable.
    es: El experimento 626 en su versión más abrazable.
  search:
    en: disney stitch plush
    es: peluche stitch disney
  interests: [disney, stuffed animals, stitch]
  ages: [3, 25]
  price: [15, 28]
  involves: [toys]
  icon: heart
  role: comfort
  kinds: [cosy]

- id: disney-classics-jigsaw
  name:
    en: Disney classics jigsaw
    es: Rompecabezas de clásicos Disney
  about:
    en: A thousand pieces crowded with characters to recognize.
    es: Mil piezas llenas de personajes por reconocer.
  search:
    en: ravensburger disney 1000 piece puzzle
    es: puzzle disney 1000 piezas ravensburger
  interests: [disney, puzzles]
  ages: [12, 99]
  price: [16, 26]
  icon: puzzle
  role: play
  needs: [sight, hands]

- id: talking-toy-story-figure
  name:
    en: Talking Woody or Buzz
    es: Woody o Buzz con voz
  about:
    en: A big figure that says the lines from Toy Story.
    es: Una figura grande que dice las frases de Toy Story.
  search:
    en: toy story talking action figure
    es: figura toy story con voz
  interests: [disney, toy story]
  ages: [3, 9]
  price: [26, 46]
  involves: [toys, electronics, noise]
  icon: rocket
  role: play

- id: disney-villainous-game
  name:
    en: Disney Villainous
    es: Disney Villainous
  about:
    en: "Play as Ursula or Maleficent, each with a different way to win."
    es: "Se juega como Úrsula o Maléfica, cada cual con su forma de ganar."
  search:
    en: disney villainous board game
    es: disney villainous juego de mesa
  interests: [disney, board games]
  ages: [10, 80]
  price: [28, 45]
  icon: crown
  role: play
  needs: [sight]

- id: illusion-of-life-animation
  name:
    en: The Illusion of Life
    es: "The Illusion of Life (en inglés)"
  about:
    en: Two of Disney's original animators show how the drawings came alive.
    es: Dos animadores históricos de Disney muestran cómo cobraban vida los dibujos.
  search:
    en: the illusion of life disney animation
    es: the illusion of life disney animation
  interests: [disney, drawing, movies]
  ages: [14, 99]
  price: [42, 70]
  involves: [books]
  icon: film
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: disney-character-mini-backpack
  name:
    en: Embroidered Disney mini backpack
    es: Minimochila bordada de Disney
  about:
    en: "A collectible bag built around a favorite film, sized for a park day."
    es: "Una pieza de colección de su película favorita, ideal para un día de parque."
  search:
    en: loungefly disney mini backpack
    es: mochila loungefly disney
  interests: [disney, fashion]
  ages: [12, 60]
  price: [60, 95]
  icon: backpack
  role: wear
  appeal: delight

- id: ted-chiang-exhalation
  name:
    en: Exhalation by Ted Chiang
    es: "Exhalación, de Ted Chiang"
  about:
    en: "Nine stories, each built on an idea that lingers for weeks."
    es: "Nueve relatos, cada uno con una idea que ronda durante semanas."
  search:
    en: exhalation ted chiang
    es: exhalación ted chiang
  interests: [science fiction, reading]
  ages: [15, 99]
  price: [13, 20]
  involves: [books]
  icon: book-open
  role: read
  appeal: delight
  needs: [sight]

- id: project-hail-mary-audiobook
  name:
    en: Project Hail Mary as an audiobook
    es: Proyecto Hail Mary en audiolibro
  about:
    en: "Andy Weir's rescue mission, with an alien best heard aloud."
    es: "La misión de rescate de Andy Weir, con un extraterrestre que hay que oír."
  search:
    en: project hail mary audiobook
    es: proyecto hail mary audiolibro
  interests: [science fiction, space]
  ages: [13, 99]
  price: [15, 28]
  involves: [books]
  form: digital
  icon: book-headphones
  role: read
  needs: [hearing]

- id: starfleet-combadge-pin
  name:
    en: Starfleet communicator badge
    es: Insignia comunicador de la Flota Estelar
  about:
    en: A magnetic metal replica that leaves no hole in a jacket.
    es: Una réplica de metal con imán que no agujerea la chaqueta.
  search:
    en: star trek communicator badge magnetic
    es: insignia star trek magnética
  interests: [science fiction, star trek]
  ages: [12, 90]
  price: [14, 26]
  involves: [jewelry]
  icon: badge
  role: wear
  kinds: [geeky]

- id: dune-deluxe-hardcover
  name:
    en: Dune in a collector's hardcover
    es: Dune en edición de coleccionista
  about:
    en: "Stained edges and a map of Arrakis, to replace the worn paperback."
    es: Tapa dura e ilustraciones para jubilar el ejemplar gastado.
  search:
    en: dune deluxe edition hardcover
    es: dune edición ilustrada tapa dura
  interests: [science fiction, reading]
  ages: [14, 99]
  price: [30, 50]
  involves: [books]
  icon: book-marked
  role: read
  level: expert
  kinds: [luxury]
  needs: [sight]

- id: dune-imperium-game
  name:
    en: "Dune: Imperium"
    es: "Dune: Imperium"
  about:
    en: "A tense game of spice, alliances and bluffing, playable solo too."
    es: "Un tenso juego de especia, alianzas y engaños, también en solitario."
  search:
    en: dune imperium board game
    es: dune imperium juego de mesa
  interests: [science fiction, board games]
  ages: [14, 80]
  price: [42, 65]
  icon: orbit
  role: play
  level: expert
  kinds: [geeky]
  needs: [sight]

- id: sci-fi-free-roam-vr
  name:
    en: Free-roam VR mission for two
    es: Misión de realidad virtual para dos
  about:
    en: "Walk through a derelict starship together, with no cables."
    es: "Recorrer a pie una nave abandonada, sin cables."
  search:
    en: free roam vr experience gift voucher
    es: experiencia realidad virtual free roam
  interests: [science fiction, gaming, technology]
  ages: [13, 65]
  price: [75, 120]
  involves: [outings, screens]
  form: experience
  icon: rectangle-goggles
  role: outing
  kinds: [for two]
  needs: [sight, mobility]

- id: middle-earth-map-print
  name:
    en: Map of Middle-earth
    es: Mapa de la Tierra Media
  about:
    en: The road from the Shire to Mordor on parchment-style paper.
    es: El camino de la Comarca a Mordor en papel tipo pergamino.
  search:
    en: middle earth map poster parchment
    es: mapa tierra media pergamino
  interests: [fantasy, lord of the rings]
  ages: [10, 99]
  price: [14, 26]
  involves: [decor]
  icon: map
  role: display
  needs: [sight]

- id: wizard-of-earthsea
  name:
    en: A Wizard of Earthsea
    es: Un mago de Terramar
  about:
    en: "Ursula K. Le Guin's short, wise tale of a wizard school and a shadow."
    es: El relato breve y sabio de Ursula K. Le Guin sobre un aprendiz y su sombra.
  search:
    en: a wizard of earthsea le guin
    es: un mago de terramar le guin
  interests: [fantasy, reading]
  ages: [11, 99]
  price: [10, 18]
  involves: [books]
  icon: book-open
  role: read
  needs: [sight]

- id: articulated-dragon-in-egg
  name:
    en: Jointed dragon in its egg
    es: Dragón articulado en su huevo
  about:
    en: Hatches from a scaly shell and ripples through the fingers.
    es: Sale de un cascarón con escamas y serpentea entre los dedos.
  search:
    en: articulated dragon egg toy
    es: dragón articulado con huevo
  interests: [fantasy, dragons]
  ages: [5, 14]
  price: [12, 22]
  involves: [toys]
  icon: egg
  role: play
  appeal: delight

- id: wizard-alley-book-nook
  name:
    en: Wizard's alley book nook
    es: Callejón mágico para la estantería
  about:
    en: A lit miniature street to build and slot between novels.
    es: "Una calle en miniatura con luz, para montar y colocar entre novelas."
  search:
    en: magic alley book nook kit
    es: book nook callejón mágico
  interests: [fantasy, harry potter, model building]
  ages: [14, 90]
  price: [32, 55]
  involves: [decor, electronics]
  icon: lamp
  role: project
  appeal: delight
  needs: [sight, hands]

- id: dragon-bookends
  name:
    en: Dragon bookends
    es: Sujetalibros de dragón
  about:
    en: A pair of heavy guardians for the trilogy shelf.
    es: Dos guardianes de peso para el estante de las trilogías.
  search:
    en: dragon bookends
    es: sujetalibros dragón
  interests: [fantasy, reading, dragons]
  ages: [12, 99]
  price: [30, 55]
  involves: [decor]
  icon: flame
  role: display

- id: lord-of-the-rings-illustrated
  name:
    en: "The Lord of the Rings, illustrated by Tolkien"
    es: El Señor de los Anillos ilustrado por Tolkien
  about:
    en: One handsome volume with the author's own paintings and maps.
    es: Un solo volumen con las pinturas y los mapas del propio autor.
  search:
    en: lord of the rings illustrated by the author hardcover
    es: señor de los anillos ilustrado por el autor
  interests: [fantasy, reading, lord of the rings]
  ages: [13, 99]
  price: [60, 100]
  involves: [books]
  icon: book-marked
  role: read
  level: expert
  appeal: delight
  kinds: [luxury]
  needs: [sight]

- id: dragon-masters-first-books
  name:
    en: Dragon Masters starter set
    es: Primeros libros de Maestros de dragones
  about:
    en: Short illustrated chapters about children who train the king's dragons.
    es: Capítulos cortos e ilustrados sobre niños que entrenan dragones.
  search:
    en: dragon masters books 1-5
    es: maestros de dragones tracey west
  interests: [fantasy, reading, dragons]
  ages: [6, 9]
  price: [16, 28]
  involves: [books]
  icon: flame
  role: read
  needs: [sight]

- id: foam-sword-and-dragon-shield
  name:
    en: Foam sword and dragon shield
    es: Espada y escudo de espuma con dragón
  about:
    en: Soft enough for quests down the hallway.
    es: Tan blandos que sirven para aventuras por el pasillo.
  search:
    en: kids foam sword and shield dragon
    es: espada escudo espuma niños
  interests: [fantasy, dress-up, dragons]
  ages: [4, 9]
  price: [18, 32]
  involves: [toys]
  icon: swords
  role: play
  needs: [mobility]

- id: mariana-enriquez-stories
  name:
    en: Things We Lost in the Fire
    es: Las cosas que perdimos en el fuego
  about:
    en: Mariana Enriquez's stories of haunted houses and worse in Buenos Aires.
    es: Los cuentos de Mariana Enriquez sobre casas embrujadas y cosas peores.
  search:
    en: things we lost in the fire mariana enriquez
    es: las cosas que perdimos en el fuego enriquez
  interests: [horror, reading]
  ages: [18, 99]
  price: [13, 22]
  involves: [books]
  icon: flame
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: universal-monsters-poster
  name:
    en: Classic monster movie poster
    es: Cartel de monstruos clásicos
  about:
    en: "The lurid 1930s artwork for Dracula or Frankenstein, reprinted."
    es: "El arte original de Drácula o Frankenstein de los años treinta, reimpreso."
  search:
    en: vintage universal monsters movie poster
    es: cartel película monstruos clásicos
  interests: [horror, movies]
  ages: [13, 99]
  price: [12, 24]
  involves: [decor]
  icon: skull
  role: display
  needs: [sight]

- id: horror-streaming-months
  name:
    en: A season of horror streaming
    es: Una temporada de terror en streaming
  about:
    en: Cult slashers and new festival frights on a specialist service.
    es: Clásicos de culto y estrenos de festival en una plataforma especializada.
  search:
    en: shudder gift card
    es: suscripción streaming terror regalo
  interests: [horror, movies]
  ages: [18, 85]
  price: [15, 28]
  involves: [screens, subscriptions]
  form: digital
  icon: tv-minimal-play
  role: join
  needs: [sight]

- id: betrayal-haunted-house-game
  name:
    en: Betrayal at House on the Hill
    es: "Betrayal: la casa de la colina"
  about:
    en: Explore a mansion together until one player turns on the rest.
    es: Todos exploran una mansión hasta que alguien traiciona al resto.
  search:
    en: betrayal at house on the hill
    es: betrayal casa de la colina juego
  interests: [horror, board games]
  ages: [12, 75]
  price: [35, 55]
  icon: house
  role: play
  needs: [sight]

- id: junji-ito-uzumaki
  name:
    en: Uzumaki by Junji Ito
    es: "Uzumaki, de Junji Ito"
  about:
    en: "A town cursed by spirals, in one unforgettable volume."
    es: "Un pueblo maldito por las espirales, en un tomo inolvidable."
  search:
    en: uzumaki junji ito deluxe
    es: uzumaki junji ito integral
  interests: [horror, anime, comics]
  ages: [16, 70]
  price: [25, 38]
  involves: [books]
  icon: shell
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: live-actor-horror-escape-room
  name:
    en: Horror escape room with a live actor
    es: Sala de escape de terror con actor
  about:
    en: "An hour of locks and clues, with something else in the room."
    es: "Una hora de candados y pistas, con algo más en la habitación."
  search:
    en: horror escape room gift voucher
    es: escape room terror regalo
  interests: [horror, puzzles]
  ages: [16, 65]
  price: [70, 130]
  involves: [outings]
  form: experience
  icon: ghost
  role: outing
  needs: [sight, mobility]

- id: cold-case-evidence-file
  name:
    en: Cold-case evidence file
    es: Expediente de un caso sin resolver
  about:
    en: "Photos, statements and a fictional murder to solve at the kitchen table."
    es: "Fotos, declaraciones y un asesinato ficticio para resolver en casa."
  search:
    en: unsolved case files game
    es: juego caso sin resolver expediente
  interests: [true crime, puzzles]
  ages: [14, 99]
  price: [16, 28]
  icon: folder-search
  role: play
  appeal: delight
  needs: [sight]

- id: murdle-logic-mysteries
  name:
    en: Murdle
    es: Murdle
  about:
    en: "A hundred small murders, each solved with a pencil and pure logic."
    es: Cien pequeños crímenes que se resuelven con lápiz y pura lógica.
  search:
    en: murdle book
    es: murdle libro
  interests: [true crime, puzzles]
  ages: [12, 99]
  price: [11, 18]
  involves: [books]
  icon: search
  role: play
  needs: [sight]

- id: ill-be-gone-in-the-dark
  name:
    en: I'll Be Gone in the Dark
    es: El asesino sin rostro
  about:
    en: "Michelle McNamara's humane, obsessive hunt for the Golden State Killer."
    es: La búsqueda obsesiva y humana de Michelle McNamara tras el asesino de Golden State.
  search:
    en: i'll be gone in the dark mcnamara
    es: el asesino sin rostro mcnamara
  interests: [true crime]
  ages: [18, 99]
  price: [13, 22]
  involves: [books]
  icon: flashlight
  role: read
  needs: [sight]

- id: sherlock-consulting-detective
  name:
    en: Sherlock Holmes Consulting Detective
    es: "Sherlock Holmes: detective asesor"
  about:
    en: "Ten cases, a map of London and the day's newspapers; no dice."
    es: "Diez casos, un plano de Londres y la prensa del día, sin dados."
  search:
    en: sherlock holmes consulting detective
    es: sherlock holmes detective asesor
  interests: [true crime, board games]
  ages: [14, 99]
  price: [40, 60]
  icon: hat-glasses
  role: play
  level: expert
  needs: [sight]

- id: crime-history-walking-tour
  name:
    en: True-crime walking tour
    es: Ruta de crímenes históricos
  about:
    en: "The city's notorious cases, told on the corners where they happened."
    es: "Los casos más sonados de la ciudad, contados donde ocurrieron."
  search:
    en: true crime walking tour tickets
    es: ruta crímenes visita guiada
  interests: [true crime, history]
  ages: [16, 85]
  price: [30, 58]
  involves: [outings]
  form: experience
  icon: footprints
  role: outing
  needs: [mobility]

- id: murder-mystery-dinner-for-two
  name:
    en: Murder-mystery dinner for two
    es: Cena con asesinato para dos
  about:
    en: Question the suspects between courses and name the killer by dessert.
    es: Se interroga a los sospechosos entre platos y se acusa en el postre.
  search:
    en: murder mystery dinner tickets
    es: cena con asesinato entradas
  interests: [true crime, theater]
  ages: [18, 95]
  price: [95, 170]
  involves: [outings, food]
  form: experience
  icon: utensils-crossed
  role: outing
  kinds: [for two]

- id: theater-program-binder
  name:
    en: Theater program binder
    es: Archivador de programas de teatro
  about:
    en: Archival sleeves for the programs and stubs of every show.
    es: Fundas para conservar los programas y las entradas de cada función.
  search:
    en: playbill binder with sleeves
    es: álbum programas entradas teatro
  interests: [theater]
  ages: [12, 99]
  price: [16, 28]
  icon: book-marked
  role: keepsake
  level: expert
  appeal: delight
  needs: [sight]

- id: storybook-hand-puppets
  name:
    en: Cast of hand puppets
    es: Elenco de títeres de mano
  about:
    en: "Animals with moving mouths, ready for any plot."
    es: "Animales que mueven la boca, listos para cualquier argumento."
  search:
    en: animal hand puppets set kids
    es: títeres de mano animales
  interests: [theater, animals]
  ages: [3, 9]
  price: [15, 28]
  involves: [toys]
  icon: hand
  role: play
  needs: [hands]

- id: uta-hagen-respect-for-acting
  name:
    en: Respect for Acting by Uta Hagen
    es: Las lecciones de actuación de Uta Hagen
  about:
    en: Practical exercises that actors return to for a whole career.
    es: Ejercicios prácticos a los que se vuelve durante toda una carrera.
  search:
    en: respect for acting uta hagen
    es: uta hagen libro actuación
  interests: [theater]
  ages: [15, 90]
  price: [15, 26]
  involves: [books]
  icon: drama
  role: learn
  needs: [sight]

- id: doorway-puppet-theater
  name:
    en: Doorway puppet theater
    es: Teatro de títeres para la puerta
  about:
    en: "Hangs in a door frame, curtains and all, then rolls away."
    es: "Se cuelga del marco, con telón y todo, y luego se enrolla."
  search:
    en: doorway puppet theater
    es: teatro títeres puerta tela
  interests: [theater, dress-up]
  ages: [3, 9]
  price: [30, 55]
  involves: [toys]
  icon: theater
  role: play

- id: filmed-stage-plays-pass
  name:
    en: Three months of filmed theater
    es: Tres meses de teatro filmado
  about:
    en: Great stage productions from the best seat in the house.
    es: Grandes montajes vistos desde la mejor butaca.
  search:
    en: national theatre at home gift subscription
    es: suscripción teatro online regalo
  interests: [theater]
  ages: [14, 99]
  price: [30, 48]
  involves: [screens, subscriptions]
  form: digital
  icon: monitor-play
  role: join
  level: expert
  needs: [sight]

- id: touring-musical-seats
  name:
    en: Two seats at a musical
    es: Dos entradas para un musical
  about:
    en: The show whose cast recording they already know by heart.
    es: Ese cuyas canciones ya se sabe de memoria.
  search:
    en: musical theater tickets gift card
    es: entradas musical tarjeta regalo
  interests: [theater, singing]
  ages: [7, 99]
  price: [95, 180]
  involves: [outings]
  form: experience
  icon: tickets
  role: outing
  appeal: delight
  kinds: [for two]
  needs: [hearing]

- id: born-standing-up
  name:
    en: Born Standing Up
    es: "Born Standing Up (en inglés)"
  about:
    en: Steve Martin on the years of empty rooms behind an overnight success.
    es: Steve Martin cuenta los años de salas vacías antes del éxito.
  search:
    en: born standing up steve martin
    es: born standing up steve martin
  interests: [comedy]
  ages: [15, 99]
  price: [12, 20]
  involves: [books]
  icon: book-open
  role: read
  needs: [sight]

- id: giant-kids-joke-book
  name:
    en: Giant joke book for children
    es: Gran libro de chistes para niños
  about:
    en: Months of material for the dinner table.
    es: Material para meses de sobremesas.
  search:
    en: big book of jokes for kids
    es: libro chistes para niños
  interests: [comedy]
  ages: [6, 11]
  price: [7, 13]
  involves: [books]
  icon: laugh
  role: read
  kinds: [funny]
  needs: [sight]

- id: monikers-party-game
  name:
    en: Monikers
    es: "Monikers o Time's Up!"
  about:
    en: "The same names in words, then one word, then mime, until they become in-jokes."
    es: "Los mismos personajes con frases, con una palabra y con mímica, hasta llorar de risa."
  search:
    en: monikers party game
    es: time's up juego de mesa
  interests: [comedy, card games]
  ages: [17, 80]
  price: [16, 28]
  icon: speech
  role: play
  appeal: delight
  kinds: [funny]
  needs: [sight]

- id: comedy-club-night
  name:
    en: A night at a comedy club
    es: Una noche de monólogos
  about:
    en: "Two seats for a mixed bill, safely behind the front row."
    es: "Dos entradas para ver a varios cómicos, a salvo de la primera fila."
  search:
    en: comedy club tickets gift card
    es: entradas monólogos stand up
  interests: [comedy]
  ages: [18, 90]
  price: [35, 65]
  involves: [outings]
  form: experience
  icon: mic-vocal
  role: outing
  kinds: [funny, for two]
  needs: [hearing]

- id: drop-in-improv-workshop
  name:
    en: Beginners' improv workshop
    es: Taller de improvisación para principiantes
  about:
    en: An afternoon of saying yes and finding out what happens.
    es: Una tarde de decir que sí y ver qué pasa.
  search:
    en: beginner improv workshop gift
    es: taller improvisación teatral
  interests: [comedy, theater]
  ages: [16, 80]
  price: [30, 55]
  involves: [outings]
  form: experience
  icon: drama
  role: learn
  level: basic
  kinds: [funny]

- id: complete-far-side
  name:
    en: The Complete Far Side
    es: "The Complete Far Side (en inglés)"
  about:
    en: "Every one of Gary Larson's cows, scientists and cavemen."
    es: "Todas las vacas, científicos y cavernícolas de Gary Larson."
  search:
    en: the complete far side
    es: the complete far side
  interests: [comedy, comics]
  ages: [13, 99]
  price: [75, 130]
  involves: [books]
  icon: library-big
  role: read
  level: expert
  appeal: delight
  kinds: [funny]
  needs: [sight]

- id: picture-charades-for-kids
  name:
    en: Picture charades
    es: Mímica con dibujos
  about:
    en: "No reading needed, so the youngest gets the biggest laughs."
    es: "No hace falta leer, así que los pequeños se llevan las carcajadas."
  search:
    en: charades for kids picture cards
    es: juego mímica niños
  interests: [comedy, theater]
  ages: [4, 10]
  price: [10, 18]
  involves: [toys]
  icon: drama
  role: play
  kinds: [funny]
  needs: [sight]

- id: book-with-no-pictures
  name:
    en: The Book with No Pictures
    es: El libro sin dibujos
  about:
    en: Forces the grown-up reading it to say ridiculous things aloud.
    es: Obliga al adulto que lo lee a decir disparates en voz alta.
  search:
    en: the book with no pictures novak
    es: el libro sin dibujos novak
  interests: [comedy, reading]
  ages: [4, 8]
  price: [10, 18]
  involves: [books]
  icon: smile
  role: read
  appeal: delight
  kinds: [funny]
  needs: [sight]

- id: unlimited-back-issues-pass
  name: {en: Decades of back issues on their phone, es: Décadas de números atrasados en el móvil}
  about:
    en: "Three months to read any hero's story from the very first page."
    es: "Tres meses para leer la historia de cualquier héroe desde la primera página."
  search: {en: marvel unlimited gift subscription, es: marvel unlimited suscripción regalo}
  interests: [superheroes, comics]
  ages: [12, 99]
  price: [25, 35]
  involves: [subscriptions, screens]
  form: digital
  icon: book-open
  role: join
  level: expert
  needs: [sight]

- id: hogwarts-read-aloud
  name: {en: "The first year at Hogwarts, read aloud", es: "El primer curso en Hogwarts, leído en voz alta"}
  about:
    en: "A voice for every character, for car journeys and bedtimes."
    es: "Una voz para cada personaje, para los viajes y la hora de dormir."
  search: {en: harry potter audiobook gift, es: audiolibro harry potter regalo}
  interests: [harry potter]
  ages: [8, 99]
  price: [18, 30]
  involves: [books]
  form: digital
  icon: headphones
  role: read
  needs: [hearing]
