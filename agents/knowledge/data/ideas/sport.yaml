- id: no-bounce-running-belt
  name:
    en: No-bounce running belt
    es: Cinturón de running antirrebote
  about:
    en: "A flat, stretchy band that holds a phone and keys still against the hips."
    es: Una banda plana y elástica que lleva el teléfono y las llaves sin que se muevan.
  search:
    en: no bounce running belt
    es: cinturón running elástico
  interests: [running]
  ages: [13, 85]
  price: [14, 26]
  involves: [exercise]
  icon: sport-shoe
  role: gear
  kinds: [practical]
  needs: [mobility]

- id: anti-blister-merino-running-socks
  name:
    en: Anti-blister merino running socks
    es: Calcetines de merino antiampollas
  about:
    en: "Cushioned, seam-free socks that stay comfortable deep into a long run."
    es: "Acolchados y sin costuras, siguen cómodos al final de una carrera larga."
  search:
    en: merino running socks anti blister
    es: calcetines running merino
  interests: [running]
  ages: [13, 90]
  price: [14, 24]
  involves: [clothing, wool, exercise]
  icon: footprints
  role: wear
  level: expert
  kinds: [practical]
  needs: [mobility]

- id: race-medal-and-bib-hanger
  name:
    en: Race medal and bib hanger
    es: Medallero con portadorsales
  about:
    en: Gets years of finish lines out of the drawer and onto the wall.
    es: Saca del cajón años de metas cruzadas y los pone en la pared.
  search:
    en: running medal hanger bib holder
    es: medallero running dorsales
  interests: [running]
  ages: [10, 90]
  price: [16, 28]
  involves: [decor]
  icon: medal
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: night-running-light-vest
  name:
    en: Light-up running vest
    es: Chaleco luminoso para correr
  about:
    en: A rechargeable harness that drivers can see from every side on dark mornings.
    es: Un arnés recargable que se ve desde todos los lados en las mañanas oscuras.
  search:
    en: led running vest rechargeable
    es: chaleco led running recargable
  interests: [running, cycling]
  ages: [13, 85]
  price: [28, 50]
  involves: [electronics, exercise]
  icon: flashlight
  role: gear
  kinds: [practical]
  needs: [mobility]

- id: destination-race-entry
  name:
    en: Entry to a scenic 10K
    es: Inscripción a un 10K con paisaje
  about:
    en: "A start number for a coast or forest race, and a date to train toward."
    es: "Un dorsal para una carrera junto al mar o por el bosque, y una fecha para la que entrenar."
  search:
    en: 10k race entry gift card
    es: inscripción carrera 10k
  interests: [running]
  ages: [16, 75]
  price: [35, 70]
  involves: [outings, exercise]
  form: experience
  icon: flag
  role: outing
  needs: [mobility]

- id: bone-conduction-headphones
  name:
    en: Bone-conduction headphones
    es: Auriculares de conducción ósea
  about:
    en: Music and podcasts with both ears left open to traffic.
    es: Música y pódcasts con los oídos libres para oír el tráfico.
  search:
    en: bone conduction running headphones
    es: auriculares conducción ósea
  interests: [running, fitness]
  ages: [14, 85]
  price: [70, 130]
  involves: [electronics]
  icon: headphones
  role: upgrade
  level: expert
  appeal: delight
  needs: [hearing, mobility]

- id: trail-hydration-vest
  name:
    en: Trail hydration vest
    es: Chaleco de hidratación para trail
  about:
    en: "Carries two soft flasks, snacks and a jacket without sloshing."
    es: "Lleva dos botellas blandas, comida y una chaqueta sin rebotar."
  search:
    en: running hydration vest soft flasks
    es: chaleco hidratación trail
  interests: [running, hiking]
  ages: [16, 75]
  price: [35, 70]
  involves: [exercise]
  icon: backpack
  role: gear
  level: expert
  needs: [mobility]

- id: murakami-running-memoir
  name:
    en: Murakami's running memoir
    es: De qué hablo cuando hablo de correr
  about:
    en: "What I Talk About When I Talk About Running: a novelist on what the miles are for."
    es: Haruki Murakami cuenta para qué le sirven los kilómetros a un novelista.
  search:
    en: murakami what i talk about when i talk about running
    es: murakami de qué hablo cuando hablo de correr
  interests: [running, reading]
  ages: [16, 99]
  price: [12, 18]
  involves: [books]
  icon: book-open
  role: read
  needs: [sight]

- id: bike-multi-tool-chain-breaker
  name:
    en: Bike multi-tool with chain breaker
    es: Multiherramienta de bici con tronchacadenas
  about:
    en: Fixes a slipping saddle or a snapped chain at the roadside.
    es: Arregla un sillín flojo o una cadena rota en plena ruta.
  search:
    en: bike multi tool chain breaker
    es: multiherramienta bicicleta tronchacadenas
  interests: [cycling]
  ages: [13, 90]
  price: [16, 28]
  involves: [tools]
  icon: wrench
  role: gear
  level: basic
  kinds: [practical]
  needs: [hands]

- id: bike-spoke-lights
  name:
    en: Color-changing wheel lights
    es: Luces de colores para ruedas
  about:
    en: Turns both wheels into spinning rings of light for evening rides.
    es: Convierten las ruedas en aros de luz para los paseos al atardecer.
  search:
    en: led bike wheel lights kids
    es: luces led ruedas bicicleta
  interests: [cycling]
  ages: [4, 14]
  price: [12, 22]
  involves: [electronics]
  icon: sparkles
  role: play
  appeal: delight
  needs: [mobility]

- id: kids-handlebar-basket-bell
  name:
    en: "Handlebar basket, bell and streamers"
    es: "Cesta, timbre y cintas para la bici"
  about:
    en: "Makes a first bike their own, with room for a teddy up front."
    es: Personaliza la primera bicicleta y deja sitio delante para un peluche.
  search:
    en: kids bike basket bell streamers
    es: cesta timbre bicicleta infantil
  interests: [cycling]
  ages: [3, 9]
  price: [14, 24]
  involves: [exercise]
  icon: bell
  role: gear
  needs: [mobility]

- id: kids-animal-bike-helmet
  name:
    en: Bike helmet with animal ears or spikes
    es: Casco de bici con forma de animal
  about:
    en: A certified helmet that a small rider asks to wear.
    es: Un casco homologado que dan ganas de ponerse.
  search:
    en: kids 3d animal bike helmet
    es: casco bicicleta infantil animal 3d
  interests: [cycling, skateboarding]
  ages: [3, 8]
  price: [25, 42]
  involves: [exercise]
  icon: hard-hat
  role: wear
  needs: [mobility]

- id: brass-bicycle-bell
  name:
    en: Solid brass bicycle bell
    es: Timbre de bicicleta de latón
  about:
    en: "A long, clear ring, and a finish that improves with the weather."
    es: "Un sonido largo y limpio, y un acabado que mejora con los años."
  search:
    en: brass bicycle bell
    es: timbre bicicleta latón
  interests: [cycling]
  ages: [10, 99]
  price: [14, 26]
  icon: bell-ring
  role: upgrade
  level: expert
  appeal: delight

- id: waterproof-handlebar-roll
  name:
    en: Waterproof handlebar bag
    es: Bolsa de manillar impermeable
  about:
    en: "Keeps a layer, a camera and lunch dry and within reach."
    es: "Mantiene secos y a mano el cortavientos, la cámara y el almuerzo."
  search:
    en: waterproof bike handlebar bag
    es: bolsa manillar impermeable
  interests: [cycling]
  ages: [14, 85]
  price: [28, 50]
  involves: [exercise]
  icon: bike
  role: gear
  kinds: [practical]

- id: pocket-electric-bike-pump
  name:
    en: Pocket electric bike pump
    es: Inflador eléctrico de bolsillo para bici
  about:
    en: Fills a tire to the exact pressure and fits in a jersey pocket.
    es: Infla a la presión exacta y cabe en el bolsillo del maillot.
  search:
    en: mini electric bike pump
    es: mini inflador eléctrico bicicleta
  interests: [cycling]
  ages: [14, 90]
  price: [40, 70]
  involves: [electronics, tools]
  icon: gauge
  role: fix
  level: expert
  appeal: delight
  kinds: [geeky]

- id: rear-radar-bike-light
  name:
    en: Radar tail light
    es: Luz trasera con radar
  about:
    en: "Warns of cars approaching from behind, on a phone or bike computer."
    es: Avisa en el teléfono o el ciclocomputador de los coches que llegan por detrás.
  search:
    en: bike radar tail light
    es: radar luz trasera bicicleta
  interests: [cycling]
  ages: [16, 85]
  price: [95, 180]
  involves: [electronics]
  icon: radar
  role: upgrade
  level: expert
  kinds: [geeky]
  needs: [sight, mobility]

- id: pool-dive-rings-and-treasure
  name:
    en: Dive rings and sunken treasure
    es: Aros y tesoros para bucear
  about:
    en: Weighted toys that turn underwater practice into a hunt.
    es: Juguetes que se hunden y convierten la práctica bajo el agua en una búsqueda.
  search:
    en: pool diving toys rings gems
    es: juguetes buceo piscina aros
  interests: [swimming]
  ages: [5, 11]
  price: [10, 18]
  involves: [toys, exercise]
  icon: gem
  role: play
  needs: [mobility]

- id: kids-hooded-swim-poncho
  name:
    en: Hooded towel poncho
    es: Poncho de toalla con capucha
  about:
    en: Goes straight over the head for a warm walk back from the pool.
    es: Se pone de un tirón para salir del agua sin pasar frío.
  search:
    en: kids hooded towel poncho
    es: poncho toalla infantil
  interests: [swimming, beach]
  ages: [2, 9]
  price: [15, 26]
  involves: [clothing]
  icon: towel-rack
  role: wear
  kinds: [cosy]

- id: wide-view-swim-goggles
  name:
    en: Wide-view anti-fog goggles
    es: Gafas de natación panorámicas
  about:
    en: "Soft seals and a panoramic lens, in junior and adult sizes."
    es: "Juntas suaves y lente antivaho, en talla infantil y de adulto."
  search:
    en: anti fog wide view swim goggles
    es: gafas natación antivaho panorámicas
  interests: [swimming]
  ages: [6, 90]
  price: [15, 28]
  involves: [exercise]
  icon: rectangle-goggles
  role: gear
  level: basic
  needs: [mobility]

- id: short-blade-swim-fins
  name:
    en: Short-blade training fins
    es: Aletas cortas de entrenamiento
  about:
    en: Builds a stronger kick without changing the rhythm of the stroke.
    es: Fortalecen la patada sin cambiar el ritmo de la brazada.
  search:
    en: short blade swim training fins
    es: aletas cortas natación
  interests: [swimming]
  ages: [10, 80]
  price: [26, 44]
  involves: [exercise]
  icon: waves-ladder
  role: gear
  needs: [mobility]

- id: open-water-tow-float
  name:
    en: Tow float with dry bag
    es: Boya de natación con bolsa estanca
  about:
    en: Makes a swimmer visible to boats while keys and clothes stay dry.
    es: Hace visible a quien nada y mantiene secas las llaves y la ropa.
  search:
    en: swim buoy dry bag open water
    es: boya natación aguas abiertas
  interests: [swimming]
  ages: [16, 80]
  price: [25, 42]
  involves: [exercise]
  icon: life-buoy
  role: gear
  level: expert
  needs: [mobility]

- id: fleece-lined-changing-robe
  name:
    en: Fleece-lined changing robe
    es: Parka cambiador con forro polar
  about:
    en: A windproof coat roomy enough to change inside after a cold swim.
    es: Un abrigo cortavientos tan amplio que permite cambiarse dentro.
  search:
    en: waterproof fleece changing robe
    es: poncho cambiador impermeable forro polar
  interests: [swimming, surfing]
  ages: [14, 90]
  price: [70, 130]
  involves: [clothing]
  icon: shirt
  role: wear
  level: expert
  appeal: delight
  kinds: [cosy]

- id: fabric-resistance-loops
  name:
    en: Fabric resistance loops
    es: Bandas de resistencia de tela
  about:
    en: Three strengths of band that don't roll up or pinch.
    es: Tres intensidades que no se enrollan ni pellizcan.
  search:
    en: fabric resistance bands set
    es: bandas resistencia tela
  interests: [fitness]
  ages: [14, 85]
  price: [12, 22]
  involves: [exercise]
  icon: biceps-flexed
  role: gear
  level: basic
  needs: [mobility]

- id: ball-bearing-speed-rope
  name:
    en: Ball-bearing speed rope
    es: Cuerda de saltar de velocidad
  about:
    en: An adjustable cable that spins fast enough for double-unders.
    es: Un cable ajustable que gira lo bastante rápido para los saltos dobles.
  search:
    en: speed jump rope ball bearing
    es: cuerda saltar velocidad rodamientos
  interests: [fitness, martial arts]
  ages: [12, 65]
  price: [12, 24]
  involves: [exercise]
  icon: activity
  role: gear
  needs: [mobility]

- id: lifting-logbook
  name:
    en: Lay-flat lifting logbook
    es: Diario de entrenamiento de fuerza
  about:
    en: "Sets, reps and personal bests on paper, with no phone between sets."
    es: "Series, repeticiones y récords en papel, sin mirar el teléfono."
  search:
    en: workout log book weightlifting
    es: diario entrenamiento gimnasio
  interests: [fitness]
  ages: [15, 80]
  price: [10, 18]
  involves: [exercise]
  icon: notebook-pen
  role: keepsake
  needs: [sight]

- id: cast-iron-kettlebell
  name:
    en: Cast-iron kettlebell
    es: Pesa rusa de hierro fundido
  about:
    en: "One weight for swings, squats and carries in a corner of the room."
    es: Una sola pesa para balanceos y sentadillas en un rincón de casa.
  search:
    en: cast iron kettlebell
    es: pesa rusa hierro fundido
  interests: [fitness]
  ages: [16, 75]
  price: [30, 58]
  involves: [exercise]
  icon: weight
  role: gear
  needs: [hands, mobility]

- id: gym-duffel-shoe-tunnel
  name:
    en: Gym duffel with a shoe compartment
    es: Bolsa de gimnasio con zapatillero
  about:
    en: Keeps trainers and a wet towel away from the clean clothes.
    es: Separa el calzado y la toalla mojada de la ropa limpia.
  search:
    en: gym duffel bag shoe compartment
    es: bolsa gimnasio compartimento zapatos
  interests: [fitness, sports]
  ages: [13, 80]
  price: [28, 48]
  icon: briefcase
  role: gear
  kinds: [practical]

- id: mini-percussion-massager
  name:
    en: Mini massage gun
    es: Minipistola de masaje
  about:
    en: Works on tight calves and shoulders and fits in a gym bag.
    es: Suelta piernas y hombros cargados y cabe en la bolsa del gimnasio.
  search:
    en: mini massage gun
    es: mini pistola de masaje
  interests: [fitness, running, sports]
  ages: [16, 80]
  price: [60, 110]
  involves: [electronics]
  icon: zap
  role: comfort
  level: expert

- id: lifting-technique-session
  name:
    en: One-to-one lifting technique session
    es: Sesión individual de técnica con pesas
  about:
    en: "An hour with a coach on the squat, press and deadlift."
    es: "Una hora con un entrenador para pulir sentadilla, press y peso muerto."
  search:
    en: personal training session gift voucher
    es: sesión entrenador personal regalo
  interests: [fitness]
  ages: [16, 75]
  price: [55, 100]
  involves: [outings, exercise]
  form: experience
  icon: dumbbell
  role: learn
  needs: [mobility]

- id: wooden-gym-rings
  name:
    en: Wooden workout rings
    es: Anillas de madera para entrenar
  about:
    en: "Hang from a beam or branch for rows, dips and pull-ups."
    es: "Se cuelgan de una viga o una rama para hacer remos, fondos y dominadas."
  search:
    en: wooden gymnastic rings with straps
    es: anillas madera calistenia
  interests: [fitness, gymnastics, climbing]
  ages: [14, 60]
  price: [28, 48]
  involves: [exercise]
  icon: torus
  role: gear
  level: expert
  appeal: delight
  needs: [hands, mobility]

- id: indoor-hover-soccer-ball
  name:
    en: Indoor hover soccer ball
    es: Balón flotante para jugar en casa
  about:
    en: Glides over the floor with a foam bumper that spares the furniture.
    es: Se desliza por el suelo con un borde de espuma que protege los muebles.
  search:
    en: hover soccer ball
    es: balón fútbol flotante
  interests: [soccer]
  ages: [3, 10]
  price: [12, 22]
  involves: [toys, electronics]
  icon: disc
  role: play
  needs: [mobility]

- id: solo-soccer-kick-trainer
  name:
    en: Solo kick trainer
    es: Entrenador de toques con elástico
  about:
    en: An elastic tether that brings the ball back for touch after touch.
    es: Una cuerda elástica devuelve el balón para practicar sin compañía.
  search:
    en: solo soccer kick trainer
    es: entrenador fútbol cinturón elástico
  interests: [soccer]
  ages: [6, 15]
  price: [10, 20]
  involves: [exercise]
  icon: repeat
  role: gear
  needs: [mobility]

- id: pop-up-soccer-goals
  name:
    en: Pair of pop-up soccer goals
    es: Par de porterías plegables
  about:
    en: Springs open into a pitch in any yard or park.
    es: Se abren solas y convierten cualquier parque en una cancha.
  search:
    en: pop up soccer goals set of 2
    es: porterías plegables pop up
  interests: [soccer]
  ages: [4, 14]
  price: [26, 46]
  involves: [toys, exercise]
  icon: goal
  role: gear
  needs: [mobility, space]

- id: galeano-soccer-in-sun-and-shadow
  name:
    en: Soccer in Sun and Shadow
    es: El fútbol a sol y sombra
  about:
    en: "Eduardo Galeano's history of the game in short, loving scenes."
    es: "La historia del juego según Eduardo Galeano, en escenas breves y entrañables."
  search:
    en: galeano soccer in sun and shadow
    es: galeano el fútbol a sol y sombra
  interests: [soccer]
  ages: [15, 99]
  price: [13, 20]
  involves: [books]
  icon: book-open
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: knitted-club-terrace-scarf
  name:
    en: Knitted scarf in their club's colors
    es: Bufanda tejida de su club
  about:
    en: The classic one to hold overhead before kickoff.
    es: "La de toda la vida, para levantarla antes del pitido inicial."
  search:
    en: official soccer club knitted scarf
    es: bufanda oficial club fútbol
  interests: [soccer]
  ages: [8, 99]
  price: [16, 28]
  involves: [clothing]
  icon: flag
  role: wear
  level: basic

- id: retro-season-soccer-shirt
  name:
    en: Retro shirt from a famous season
    es: Camiseta retro de una temporada histórica
  about:
    en: A reissue of the kit their team wore in the year they still talk about.
    es: La reedición de la que vistió su equipo en aquel año inolvidable.
  search:
    en: retro soccer jersey official
    es: camiseta fútbol retro oficial
  interests: [soccer]
  ages: [14, 99]
  price: [38, 72]
  involves: [clothing]
  icon: shirt
  role: wear
  level: expert
  appeal: delight

- id: soccer-stadium-tour
  name:
    en: Behind-the-scenes stadium tour
    es: Visita guiada al estadio
  about:
    en: "The dressing room, the tunnel and a seat in the dugout."
    es: "El vestuario, el túnel y un asiento junto al césped."
  search:
    en: soccer stadium tour tickets
    es: entradas tour estadio fútbol
  interests: [soccer]
  ages: [6, 95]
  price: [28, 55]
  involves: [outings]
  form: experience
  icon: landmark
  role: outing
  appeal: delight
  needs: [mobility]

- id: soccer-home-match-tickets
  name:
    en: Two seats at a home soccer match
    es: Dos entradas para un partido en casa
  about:
    en: Ninety minutes in the stands with someone to share them.
    es: Noventa minutos en la grada y alguien con quien compartirlos.
  search:
    en: soccer match tickets gift card
    es: entradas partido fútbol regalo
  interests: [soccer]
  ages: [7, 95]
  price: [70, 140]
  involves: [outings]
  form: experience
  icon: tickets
  role: outing
  level: expert
  kinds: [for two]

- id: whistling-foam-football
  name:
    en: Whistling foam football
    es: Balón de espuma con silbido
  about:
    en: "A tail fin makes even a small arm throw a long, howling spiral."
    es: Su cola hace que hasta un brazo pequeño lance espirales largas.
  search:
    en: whistling foam football vortex
    es: balón espuma vortex silbido
  interests: [football]
  ages: [4, 14]
  price: [10, 18]
  involves: [toys, exercise]
  icon: wind
  role: play
  needs: [mobility]

- id: backyard-flag-football-set
  name:
    en: Backyard flag football set
    es: Set de flag football
  about:
    en: "Belts, flags and cones for two teams, with no tackling."
    es: "Cinturones, banderas y conos para dos equipos, sin golpes."
  search:
    en: flag football set belts cones
    es: set flag football cinturones
  interests: [football]
  ages: [6, 16]
  price: [15, 28]
  involves: [toys, exercise]
  icon: flag-triangle-right
  role: play
  needs: [mobility, space]

- id: sticky-receiver-gloves
  name:
    en: Sticky receiver gloves
    es: Guantes de receptor
  about:
    en: "Tacky palms for trying one-handed catches, in youth and adult sizes."
    es: "Palmas adherentes para atrapar a una mano, en tallas infantiles y de adulto."
  search:
    en: football receiver gloves
    es: guantes receptor fútbol americano
  interests: [football]
  ages: [6, 25]
  price: [22, 40]
  involves: [clothing, exercise]
  icon: hand
  role: wear
  needs: [mobility]

- id: take-your-eye-off-the-ball
  name:
    en: Take Your Eye Off the Ball
    es: "Take Your Eye Off the Ball (en inglés)"
  about:
    en: Pat Kirwan shows how to watch a game the way a coach does.
    es: Pat Kirwan enseña a ver un partido como lo ve un entrenador.
  search:
    en: take your eye off the ball pat kirwan
    es: take your eye off the ball pat kirwan
  interests: [football]
  ages: [14, 99]
  price: [14, 22]
  involves: [books]
  icon: book-open
  role: learn
  needs: [sight]

- id: nfl-team-sherpa-throw
  name:
    en: Game-day throw in their NFL team's colors
    es: Manta de su equipo de la NFL
  about:
    en: "Warm enough for the bleachers, soft enough for Sunday on the sofa."
    es: Abriga en la grada y acompaña los domingos en el sofá.
  search:
    en: nfl team sherpa throw blanket
    es: manta equipo nfl
  interests: [football]
  ages: [8, 99]
  price: [30, 52]
  icon: sofa
  role: comfort
  kinds: [cosy]

- id: official-leather-game-football
  name:
    en: Official leather game football
    es: Balón oficial de cuero de la NFL
  about:
    en: "The same hand-laced ball the pros throw, for the yard or the shelf."
    es: "El mismo que lanzan los profesionales, para jugar o exhibir."
  search:
    en: wilson the duke official nfl football
    es: balón wilson the duke nfl
  interests: [football]
  ages: [14, 99]
  price: [100, 160]
  involves: [leather]
  icon: trophy
  role: upgrade
  level: expert
  kinds: [luxury]
  needs: [mobility]

- id: over-door-mini-hoop
  name:
    en: Over-the-door mini hoop
    es: Minicanasta para la puerta
  about:
    en: A sprung rim for dunks between homework or meetings.
    es: Un aro con resorte para encestar entre tareas o reuniones.
  search:
    en: over the door mini basketball hoop
    es: mini canasta baloncesto puerta
  interests: [basketball]
  ages: [5, 35]
  price: [16, 28]
  involves: [toys]
  icon: door-open
  role: play
  needs: [mobility]

- id: silent-foam-basketball
  name:
    en: Silent dribbling ball
    es: Balón de baloncesto silencioso
  about:
    en: Dense foam that bounces indoors without waking the neighbors.
    es: Espuma densa que bota dentro de casa sin molestar a los vecinos.
  search:
    en: silent basketball foam
    es: balón baloncesto silencioso
  interests: [basketball]
  ages: [5, 18]
  price: [14, 26]
  involves: [toys, exercise]
  icon: volume-off
  role: play
  appeal: delight
  needs: [mobility]

- id: grow-with-me-basketball-hoop
  name:
    en: Height-adjustable first hoop
    es: Primera canasta de altura regulable
  about:
    en: Starts low enough for a first dunk and rises as they grow.
    es: Empieza baja para el primer mate y sube a medida que crecen.
  search:
    en: toddler adjustable basketball hoop
    es: canasta infantil regulable
  interests: [basketball]
  ages: [2, 7]
  price: [32, 55]
  involves: [toys, exercise]
  icon: arrow-up-to-line
  role: play
  needs: [mobility, space]

- id: eleven-rings-phil-jackson
  name:
    en: Eleven Rings by Phil Jackson
    es: "Once anillos, de Phil Jackson"
  about:
    en: "The coach's own account of managing Jordan, Kobe and Shaq."
    es: "El entrenador cuenta cómo fue dirigir a Jordan, Kobe y Shaq."
  search:
    en: eleven rings phil jackson
    es: once anillos phil jackson
  interests: [basketball]
  ages: [14, 99]
  price: [13, 22]
  involves: [books]
  icon: book-open
  role: read
  needs: [sight]

- id: light-up-night-basketball
  name:
    en: Light-up basketball
    es: Balón de baloncesto luminoso
  about:
    en: "Glows from the first bounce, so the game goes on after sunset."
    es: Se enciende al primer bote para seguir jugando al anochecer.
  search:
    en: led light up basketball
    es: balón baloncesto luminoso led
  interests: [basketball]
  ages: [8, 30]
  price: [28, 48]
  involves: [electronics, exercise]
  icon: moon-star
  role: play
  appeal: delight
  needs: [sight, mobility]

- id: hardwood-classic-jersey
  name:
    en: Throwback NBA jersey
    es: Camiseta clásica de la NBA
  about:
    en: The name and number of the player who made them love the game.
    es: El nombre y el número de quien le hizo amar este deporte.
  search:
    en: nba hardwood classics swingman jersey
    es: camiseta nba hardwood classics
  interests: [basketball]
  ages: [13, 70]
  price: [90, 140]
  involves: [clothing]
  icon: shirt
  role: wear
  level: expert
  appeal: delight

- id: first-tee-ball-set
  name:
    en: First tee-ball set
    es: Primer set de béisbol con soporte
  about:
    en: "A soft bat, big balls and a tee that rises with the hitter."
    es: "Bate blando, pelotas grandes y un soporte de altura regulable."
  search:
    en: kids tee ball set
    es: set béisbol infantil tee ball
  interests: [baseball]
  ages: [3, 7]
  price: [16, 28]
  involves: [toys, exercise]
  icon: target
  role: play
  level: basic
  needs: [mobility]

- id: baseball-card-packs-binder
  name:
    en: Baseball card packs with a binder
    es: Sobres de tarjetas de béisbol con álbum
  about:
    en: "This season's cards to rip open, and sleeves for the keepers."
    es: Las de esta temporada para abrir y fundas para guardar las mejores.
  search:
    en: topps baseball card packs binder
    es: tarjetas béisbol topps álbum
  interests: [baseball, collecting]
  ages: [6, 99]
  price: [16, 28]
  icon: wallet-cards
  role: play
  needs: [sight]

- id: ballpark-scratch-off-map
  name:
    en: Scratch-off ballpark map
    es: Mapa de estadios de béisbol para rascar
  about:
    en: Tracks the quest to see a game in every major-league park.
    es: Registra la misión de ver un juego en cada parque de Grandes Ligas.
  search:
    en: baseball stadium scratch off map
    es: mapa rascar estadios béisbol
  interests: [baseball]
  ages: [10, 99]
  price: [15, 28]
  involves: [decor]
  icon: map
  role: keepsake
  level: expert
  appeal: delight
  needs: [sight]

- id: baseball-pitchback-net
  name:
    en: Pitch-back net
    es: Red de rebote para lanzar
  about:
    en: Returns grounders and pop flies when nobody is free to play catch.
    es: Devuelve roletazos y elevados cuando no hay con quién practicar.
  search:
    en: baseball pitch back rebounder net
    es: red rebote béisbol
  interests: [baseball]
  ages: [6, 16]
  price: [32, 60]
  involves: [exercise]
  icon: grid-3x3
  role: gear
  needs: [mobility, space]

- id: minor-league-night-out
  name:
    en: Minor-league seats behind home plate
    es: Asientos detrás del home
  about:
    en: Two places close enough to hear the ball hit the mitt.
    es: "Dos entradas de liga local, tan cerca que se oye la pelota en el guante."
  search:
    en: minor league baseball tickets gift card
    es: boletos béisbol regalo
  interests: [baseball]
  ages: [5, 95]
  price: [30, 58]
  involves: [outings]
  form: experience
  icon: tickets
  role: outing
  kinds: [for two]

- id: full-grain-fielders-glove
  name:
    en: Full-grain fielder's glove
    es: Guante de béisbol de piel
  about:
    en: A real leather glove to break in and keep for decades.
    es: Un guante de verdad para amoldarlo y conservarlo durante décadas.
  search:
    en: full grain leather baseball glove
    es: guante béisbol piel
  interests: [baseball]
  ages: [13, 70]
  price: [70, 130]
  involves: [leather, exercise]
  icon: hand
  role: upgrade
  needs: [mobility]

- id: inner-game-of-tennis
  name:
    en: The Inner Game of Tennis
    es: El juego interior del tenis
  about:
    en: Timothy Gallwey's short classic on quieting the voice that causes double faults.
    es: El clásico de Timothy Gallwey para acallar la voz que provoca las dobles faltas.
  search:
    en: the inner game of tennis
    es: el juego interior del tenis
  interests: [tennis, padel]
  ages: [14, 99]
  price: [11, 18]
  involves: [books]
  icon: brain
  role: learn
  needs: [sight]

- id: tethered-tennis-trainer
  name:
    en: Tethered tennis trainer
    es: Entrenador de tenis con elástico
  about:
    en: A weighted base and elastic line for rallies in the driveway.
    es: Una base con peso y una goma para pelotear sin pista.
  search:
    en: tennis trainer rebound ball
    es: entrenador tenis pelota elástico
  interests: [tennis]
  ages: [6, 70]
  price: [12, 22]
  involves: [exercise]
  icon: repeat
  role: gear
  level: basic
  needs: [mobility, space]

- id: junior-racket-red-balls
  name:
    en: Junior racket with slow balls
    es: Raqueta infantil con pelotas lentas
  about:
    en: "A short, light frame and low-bounce balls that make first rallies possible."
    es: "Corta, ligera y con pelotas de bote bajo para los primeros peloteos."
  search:
    en: junior tennis racket with balls
    es: raqueta tenis infantil con pelotas
  interests: [tennis]
  ages: [4, 9]
  price: [16, 28]
  involves: [exercise]
  icon: circle-dot
  role: gear
  level: basic
  needs: [mobility]

- id: garden-swingball
  name:
    en: Swingball for the yard
    es: Tenis con poste para el jardín
  about:
    en: Fast two-player rallies with a ball that can't go over the fence.
    es: Peloteos rápidos para dos con una pelota que nunca se pierde.
  search:
    en: swingball tether tennis set
    es: swingball tenis poste
  interests: [tennis, sports]
  ages: [5, 14]
  price: [28, 50]
  involves: [toys, exercise]
  icon: rotate-cw
  role: play
  needs: [mobility, space]

- id: tennis-ball-hopper
  name:
    en: Stand-up ball hopper
    es: Cesta recogepelotas con patas
  about:
    en: "Picks up balls without bending, then stands at waist height for serves."
    es: Recoge sin agacharse y queda a la altura de la cintura para sacar.
  search:
    en: tennis ball hopper basket
    es: cesta recogepelotas tenis
  interests: [tennis]
  ages: [12, 85]
  price: [28, 48]
  involves: [exercise]
  icon: shopping-basket
  role: fix
  kinds: [practical]
  needs: [mobility]

- id: video-serve-lesson
  name:
    en: Private serve lesson with video
    es: Clase de saque con vídeo
  about:
    en: A coach films the serve and rebuilds it frame by frame.
    es: Un profesor graba el saque y lo corrige imagen por imagen.
  search:
    en: private tennis lesson gift voucher
    es: clase particular tenis regalo
  interests: [tennis]
  ages: [12, 80]
  price: [60, 110]
  involves: [outings, exercise]
  form: experience
  icon: video
  role: learn
  level: expert
  appeal: delight
  needs: [mobility]

- id: padel-ball-pressurizer
  name:
    en: Ball pressurizer tube
    es: Presurizador de pelotas
  about:
    en: Keeps three balls lively for weeks between matches.
    es: Conserva el bote de tres pelotas durante semanas entre partidos.
  search:
    en: padel ball pressurizer
    es: presurizador pelotas pádel
  interests: [padel, tennis]
  ages: [13, 85]
  price: [14, 26]
  involves: [exercise]
  icon: gauge
  role: fix
  level: expert
  appeal: delight
  kinds: [practical]

- id: padel-overgrips-frame-guard
  name:
    en: Overgrips and frame guard
    es: Overgrips y protector de pala
  about:
    en: Fresh grip for the season and protection against the glass.
    es: Agarre nuevo para la temporada y defensa contra los golpes en el cristal.
  search:
    en: padel overgrip frame protector
    es: overgrips protector pala pádel
  interests: [padel]
  ages: [12, 85]
  price: [12, 22]
  involves: [exercise]
  icon: shield
  role: supply
  kinds: [practical]

- id: padel-tactics-board
  name:
    en: Magnetic padel tactics board
    es: Pizarra táctica de pádel
  about:
    en: For settling with a partner who covers the middle.
    es: "Para acordar con la pareja, de una vez, quién cubre el centro."
  search:
    en: padel tactics board magnetic
    es: pizarra táctica pádel
  interests: [padel]
  ages: [14, 85]
  price: [13, 24]
  icon: clipboard-pen
  role: gear
  kinds: [for two]
  needs: [sight]

- id: thermal-padel-bag
  name:
    en: Padel bag with a thermal pocket
    es: Paletero con compartimento térmico
  about:
    en: Shields rackets from a hot car and keeps shoes apart.
    es: Protege las palas del calor del coche y lleva el calzado aparte.
  search:
    en: padel bag thermal compartment
    es: paletero pádel térmico
  interests: [padel]
  ages: [13, 85]
  price: [40, 72]
  involves: [exercise]
  icon: backpack
  role: gear
  kinds: [practical]

- id: padel-bandeja-lesson
  name:
    en: Padel lesson for them and their partner
    es: Clase de pádel en pareja
  about:
    en: An hour on the bandeja and playing off the back wall.
    es: Una hora dedicada a la bandeja y a la salida de pared.
  search:
    en: padel lesson for two gift voucher
    es: clase pádel dos personas regalo
  interests: [padel]
  ages: [13, 75]
  price: [35, 65]
  involves: [outings, exercise]
  form: experience
  icon: users
  role: learn
  level: expert
  appeal: delight
  kinds: [for two]
  needs: [mobility]

- id: carbon-control-padel-racket
  name:
    en: Round carbon padel racket
    es: Pala redonda de carbono
  about:
    en: A forgiving sweet spot that suits most club players.
    es: Un punto dulce amplio que le va bien a casi cualquier aficionado.
  search:
    en: round carbon padel racket control
    es: pala pádel redonda carbono
  interests: [padel]
  ages: [15, 80]
  price: [85, 160]
  involves: [exercise]
  icon: target
  role: gear
  level: basic
  needs: [mobility]

- id: led-pickleballs
  name:
    en: Light-up pickleballs
    es: Pelotas de pickleball luminosas
  about:
    en: For one more game after the sun goes down.
    es: Para jugar un partido más cuando se pone el sol.
  search:
    en: led light up pickleballs
    es: pelotas pickleball led
  interests: [pickleball]
  ages: [8, 90]
  price: [14, 24]
  involves: [electronics, exercise]
  icon: moon-star
  role: play
  kinds: [quirky]
  needs: [sight, mobility]

- id: pickleball-paddle-care-kit
  name:
    en: Paddle eraser and edge tape
    es: Borrador y cinta para la pala
  about:
    en: Restores the spin to a carbon face and guards the rim against scrapes.
    es: Devuelve el efecto a la cara de carbono y protege el borde.
  search:
    en: pickleball paddle eraser edge tape
    es: borrador limpiador pala pickleball
  interests: [pickleball]
  ages: [13, 90]
  price: [10, 20]
  involves: [exercise]
  icon: eraser
  role: supply
  level: expert
  kinds: [practical]

- id: monogrammed-paddle-cover
  name:
    en: Monogrammed paddle cover
    es: Funda de pala con iniciales
  about:
    en: Makes their paddle easy to spot in the stack at open play.
    es: Para distinguir su pala entre todas las que esperan turno.
  search:
    en: personalized pickleball paddle cover
    es: funda pala pickleball personalizada
  interests: [pickleball]
  ages: [13, 95]
  price: [14, 26]
  icon: tag
  role: gear
  level: expert
  appeal: delight
  kinds: [personal]

- id: pickleball-fence-hook-sling
  name:
    en: Court sling bag with fence hook
    es: Bandolera de pickleball con gancho
  about:
    en: "Holds two paddles and a bottle, and hangs clear of the ground."
    es: "Lleva dos palas y una botella, y se cuelga de la valla."
  search:
    en: pickleball sling bag fence hook
    es: bolsa pickleball gancho
  interests: [pickleball]
  ages: [13, 90]
  price: [25, 42]
  involves: [exercise]
  icon: backpack
  role: gear
  kinds: [practical]

- id: third-shot-drop-clinic
  name:
    en: Small-group pickleball clinic
    es: Clínica de pickleball en grupo reducido
  about:
    en: Coached drills on dinks and the third-shot drop.
    es: Ejercicios guiados de juego corto y tercer golpe.
  search:
    en: pickleball clinic gift card
    es: clase pickleball regalo
  interests: [pickleball]
  ages: [16, 85]
  price: [35, 65]
  involves: [outings, exercise]
  form: experience
  icon: users
  role: learn
  needs: [mobility]

- id: driveway-pickleball-net
  name:
    en: Portable full-size pickleball net
    es: Red de pickleball portátil
  about:
    en: Turns a driveway into a court in ten minutes.
    es: Convierte un patio en una cancha reglamentaria en diez minutos.
  search:
    en: portable pickleball net regulation
    es: red pickleball portátil
  interests: [pickleball]
  ages: [10, 85]
  price: [70, 130]
  involves: [exercise]
  icon: fence
  role: gear
  needs: [mobility, space]

- id: engraved-divot-tool-marker
  name:
    en: Engraved divot tool and ball marker
    es: Arreglapiques y marcador grabados
  about:
    en: Their initials on the two things used on every green.
    es: Sus iniciales en lo que se usa en cada green.
  search:
    en: personalized golf divot tool ball marker
    es: arreglapiques golf personalizado
  interests: [golf]
  ages: [14, 99]
  price: [14, 26]
  icon: flag-triangle-right
  role: gear
  level: expert
  kinds: [personal]

- id: magnetic-golf-towel-brush
  name:
    en: Magnetic towel and groove brush
    es: Toalla magnética y cepillo de golf
  about:
    en: "Sticks to the cart or an iron, so clubs get cleaned between shots."
    es: Se pega al carro o a un hierro para limpiar los palos entre golpes.
  search:
    en: magnetic golf towel club brush
    es: toalla golf magnética cepillo
  interests: [golf]
  ages: [13, 99]
  price: [14, 26]
  icon: magnet
  role: gear
  appeal: dull
  kinds: [practical]

- id: penick-little-red-book
  name:
    en: Harvey Penick's Little Red Book
    es: El pequeño libro rojo del golf
  about:
    en: Sixty years of golf teaching in lessons a page long.
    es: Sesenta años de enseñanza de Harvey Penick en lecciones de una página.
  search:
    en: harvey penick little red book
    es: harvey penick libro rojo golf
  interests: [golf]
  ages: [15, 99]
  price: [13, 22]
  involves: [books]
  icon: book-marked
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: ball-return-putting-mat
  name:
    en: Putting mat with ball return
    es: Alfombra de putt con retorno
  about:
    en: Alignment lines and a true roll for ten minutes' practice each evening.
    es: Líneas de alineación y rodada uniforme para practicar cada tarde.
  search:
    en: golf putting mat ball return
    es: alfombra putt golf retorno
  interests: [golf]
  ages: [8, 99]
  price: [38, 72]
  involves: [exercise]
  suits: [retirement]
  icon: land-plot
  role: gear
  needs: [mobility, space]

- id: name-printed-tour-golf-balls
  name:
    en: A dozen personalized tour balls
    es: Docena de bolas personalizadas
  about:
    en: "The premium ball they ration, printed with a name or private joke."
    es: Bolas de gama alta con su nombre o una broma compartida.
  search:
    en: personalized premium golf balls dozen
    es: bolas golf personalizadas
  interests: [golf]
  ages: [15, 99]
  price: [42, 68]
  icon: circle-dot
  role: supply
  level: expert
  appeal: delight
  kinds: [personal]
  needs: [mobility]

- id: slope-laser-rangefinder
  name:
    en: Laser rangefinder with slope
    es: Telémetro láser con pendiente
  about:
    en: Locks on to the flag and adjusts the distance for the hill.
    es: Fija la bandera y corrige la distancia según el desnivel.
  search:
    en: golf laser rangefinder slope
    es: telémetro golf láser pendiente
  interests: [golf]
  ages: [15, 95]
  price: [75, 140]
  involves: [electronics]
  icon: crosshair
  role: upgrade
  level: expert
  needs: [sight, mobility]

- id: golf-simulator-hour
  name:
    en: An hour in a golf simulator
    es: Una hora en un simulador de golf
  about:
    en: "Play St Andrews in any weather, with numbers for every swing."
    es: "Jugar St Andrews llueva o no, con los datos de cada swing."
  search:
    en: golf simulator session gift card
    es: sesión simulador golf regalo
  interests: [golf]
  ages: [12, 90]
  price: [38, 70]
  involves: [outings, exercise]
  form: experience
  icon: monitor-play
  role: outing
  needs: [sight, mobility]

- id: swing-practice-cricket-ball
  name:
    en: Swinging practice cricket ball
    es: Pelota de críquet con efecto
  about:
    en: "A two-sided ball that curves late, for bowling like the pros in the park."
    es: Sus dos caras distintas la hacen curvarse en el último momento.
  search:
    en: swing cricket training ball
    es: pelota cricket entrenamiento swing
  interests: [cricket]
  ages: [8, 65]
  price: [9, 16]
  involves: [exercise]
  icon: wind
  role: gear
  needs: [mobility]

- id: beyond-a-boundary
  name:
    en: Beyond a Boundary
    es: "Beyond a Boundary (en inglés)"
  about:
    en: C. L. R. James's memoir of cricket and the Caribbean.
    es: Las memorias de C. L. R. James sobre el críquet y el Caribe.
  search:
    en: beyond a boundary clr james
    es: beyond a boundary clr james
  interests: [cricket]
  ages: [16, 99]
  price: [14, 26]
  involves: [books]
  icon: book-open
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: owzthat-dice-cricket
  name:
    en: Pocket dice cricket
    es: Críquet de dados de bolsillo
  about:
    en: Two metal rollers in a tin play out a whole match when rain stops play.
    es: Dos rodillos de metal para jugar un partido entero cuando llueve.
  search:
    en: owzthat cricket dice game
    es: owzthat juego dados cricket
  interests: [cricket, board games]
  ages: [6, 99]
  price: [8, 15]
  involves: [toys]
  icon: dices
  role: play
  appeal: delight
  kinds: [quirky]
  needs: [sight]

- id: backyard-cricket-set
  name:
    en: Backyard cricket set
    es: Set de críquet para el jardín
  about:
    en: "A light bat, soft ball and stumps that stand on grass or sand."
    es: "Bate ligero, pelota blanda y palos que se sostienen en césped o arena."
  search:
    en: kids plastic cricket set
    es: set cricket infantil
  interests: [cricket]
  ages: [4, 13]
  price: [25, 45]
  involves: [toys, exercise]
  icon: tally-3
  role: play
  needs: [mobility, space]

- id: cricket-slip-catch-rebounder
  name:
    en: Slip-catching rebound net
    es: Red de rebote para atrapadas
  about:
    en: Fires the ball back at odd angles to sharpen reflexes.
    es: Devuelve la pelota en ángulos imprevistos para afinar los reflejos.
  search:
    en: cricket catching rebound net
    es: red rebote cricket
  interests: [cricket]
  ages: [7, 50]
  price: [38, 70]
  involves: [exercise]
  icon: hand-grab
  role: gear
  needs: [mobility, space]

- id: day-at-the-cricket
  name:
    en: A day at the cricket for two
    es: Un día de críquet para dos
  about:
    en: Seats from the first ball to the close of play.
    es: Asientos desde la primera bola hasta el final de la jornada.
  search:
    en: cricket match tickets gift voucher
    es: entradas partido cricket
  interests: [cricket]
  ages: [10, 95]
  price: [70, 130]
  involves: [outings]
  form: experience
  icon: tickets
  role: outing
  level: expert
  appeal: delight
  kinds: [for two]

- id: rugby-rebounder-half-ball
  name:
    en: Rebounder rugby ball
    es: Balón de rugby de rebote
  about:
    en: One flat end bounces it back off a wall for solo passing practice.
    es: Su extremo plano lo devuelve desde la pared para practicar pases.
  search:
    en: rugby rebounder training ball
    es: balón rugby rebote entrenamiento
  interests: [rugby]
  ages: [7, 45]
  price: [16, 28]
  involves: [exercise]
  icon: repeat
  role: gear
  appeal: delight
  needs: [mobility]

- id: junior-grip-rugby-ball
  name:
    en: Size 3 rugby ball
    es: Balón de rugby de talla 3
  about:
    en: "A proper grippy ball, scaled for small hands."
    es: "Un balón de verdad, con buen agarre y a la medida de manos pequeñas."
  search:
    en: size 3 rugby ball
    es: balón rugby talla 3
  interests: [rugby]
  ages: [4, 9]
  price: [12, 22]
  involves: [exercise]
  icon: ellipse
  role: gear
  level: basic
  needs: [mobility]

- id: legacy-all-blacks
  name:
    en: Legacy by James Kerr
    es: "Legado, de James Kerr"
  about:
    en: Fifteen lessons from inside the All Blacks' dressing room.
    es: Quince lecciones desde el vestuario de los All Blacks.
  search:
    en: legacy james kerr all blacks
    es: legado james kerr all blacks
  interests: [rugby]
  ages: [15, 99]
  price: [13, 22]
  involves: [books]
  icon: book-open
  role: read
  needs: [sight]

- id: rugby-tackle-shield
  name:
    en: Padded rugby hit shield
    es: Escudo de contacto de rugby
  about:
    en: "Contact practice in the garden, in junior and senior sizes."
    es: "Para practicar el choque en el jardín, en talla júnior o sénior."
  search:
    en: rugby tackle hit shield
    es: escudo placaje rugby
  interests: [rugby]
  ages: [7, 40]
  price: [38, 70]
  involves: [exercise]
  icon: shield
  role: gear
  needs: [mobility, space]

- id: heritage-cotton-rugby-shirt
  name:
    en: Heavy cotton heritage rugby shirt
    es: Camiseta de rugby clásica de algodón
  about:
    en: "Their nation's old colors, with the white collar and rubber buttons."
    es: "Los colores históricos de su selección, con cuello blanco y botones de goma."
  search:
    en: vintage cotton rugby shirt national team
    es: camiseta rugby clásica algodón
  interests: [rugby]
  ages: [14, 99]
  price: [40, 72]
  involves: [clothing]
  icon: shirt
  role: wear
  level: expert
  appeal: delight

- id: rugby-matchday-seats
  name:
    en: Two seats at a top-flight rugby match
    es: Dos entradas de rugby de primer nivel
  about:
    en: Near enough to hear the scrum engage.
    es: Tan cerca que se oye el choque de los delanteros.
  search:
    en: rugby match tickets gift voucher
    es: entradas partido rugby
  interests: [rugby]
  ages: [10, 95]
  price: [70, 140]
  involves: [outings]
  form: experience
  icon: tickets
  role: outing
  level: expert
  kinds: [for two]

- id: off-ice-training-puck
  name:
    en: Off-ice training puck
    es: Disco de hockey para asfalto
  about:
    en: Slides over pavement as though it were ice.
    es: Se desliza por el pavimento como si fuera hielo.
  search:
    en: green biscuit training puck
    es: disco hockey entrenamiento asfalto
  interests: [hockey]
  ages: [7, 55]
  price: [10, 18]
  involves: [exercise]
  icon: disc
  role: gear
  needs: [mobility]

- id: hockey-skate-soakers
  name:
    en: Skate soakers in team colors
    es: Fundas absorbentes para patines
  about:
    en: Absorbent covers that keep blades from rusting in the bag.
    es: Evitan que las cuchillas se oxiden dentro de la bolsa.
  search:
    en: hockey skate soakers blade covers
    es: fundas cuchillas patines hockey
  interests: [hockey]
  ages: [5, 70]
  price: [10, 20]
  involves: [exercise]
  icon: snowflake
  role: gear
  kinds: [practical]

- id: the-game-ken-dryden
  name:
    en: The Game by Ken Dryden
    es: "The Game, de Ken Dryden (en inglés)"
  about:
    en: A great goalie's thoughtful diary of a last season in Montreal.
    es: El diario de la última temporada de un gran portero en Montreal.
  search:
    en: the game ken dryden
    es: the game ken dryden
  interests: [hockey]
  ages: [15, 99]
  price: [14, 24]
  involves: [books]
  icon: book-open
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: hallway-knee-hockey
  name:
    en: Knee hockey set
    es: Minihockey para el pasillo
  about:
    en: "Two mini goals, two sticks and foam balls for hallway playoffs."
    es: "Dos porterías, dos palos y pelotas de espuma para jugar en casa."
  search:
    en: mini knee hockey set
    es: set mini hockey infantil
  interests: [hockey]
  ages: [4, 12]
  price: [26, 46]
  involves: [toys, exercise]
  icon: goal
  role: play
  needs: [mobility]

- id: hockey-stickhandling-trainer
  name:
    en: Stickhandling trainer
    es: Entrenador de manejo del palo
  about:
    en: "A hinged obstacle to weave a puck or ball under, for ice or field players."
    es: Un obstáculo articulado para driblar con disco o bocha.
  search:
    en: hockey stickhandling trainer
    es: entrenador dribbling hockey
  interests: [hockey]
  ages: [8, 45]
  price: [35, 65]
  involves: [exercise]
  icon: route
  role: gear
  needs: [mobility, space]

- id: rod-hockey-table-game
  name:
    en: Tabletop rod hockey
    es: Hockey de mesa con varillas
  about:
    en: "The Swedish classic, with players who can skate behind the net."
    es: "El clásico sueco, con jugadores que pasan por detrás de la portería."
  search:
    en: stiga table hockey game
    es: stiga hockey de mesa
  interests: [hockey]
  ages: [6, 99]
  price: [80, 140]
  involves: [toys]
  icon: trophy
  role: play
  appeal: delight
  needs: [sight, hands, space]

- id: volleyball-serve-tether
  name:
    en: Solo serve and spike trainer
    es: Entrenador de saque y remate
  about:
    en: An elastic cord returns the ball after each swing.
    es: Una cuerda elástica devuelve el balón después de cada golpe.
  search:
    en: volleyball solo serve trainer
    es: entrenador voleibol elástico
  interests: [volleyball]
  ages: [8, 30]
  price: [12, 22]
  involves: [exercise]
  icon: repeat
  role: gear
  needs: [mobility]

- id: padded-passing-sleeves
  name:
    en: Padded passing sleeves
    es: Manguitos acolchados de voleibol
  about:
    en: Takes the sting out of hard serves and floor burns.
    es: Quitan el escozor de los saques fuertes y las caídas.
  search:
    en: volleyball padded arm sleeves
    es: manguitos voleibol acolchados
  interests: [volleyball]
  ages: [8, 50]
  price: [10, 20]
  involves: [clothing, exercise]
  icon: shield
  role: wear
  kinds: [practical]
  needs: [mobility]

- id: featherweight-first-volleyball
  name:
    en: Extra-light first volleyball
    es: Primer balón de voleibol ultraligero
  about:
    en: "Full size but soft and slow, so learning to pass doesn't hurt."
    es: "Blando y lento, para aprender a recibir sin que duela."
  search:
    en: lightweight youth volleyball
    es: balón voleibol ligero niños
  interests: [volleyball]
  ages: [5, 12]
  price: [14, 24]
  involves: [exercise]
  icon: feather
  role: gear
  level: basic
  needs: [mobility]

- id: tour-beach-volleyball
  name:
    en: Pro-tour beach volleyball
    es: Balón oficial de vóley playa
  about:
    en: A stitched match ball that holds its line in the wind.
    es: Un balón cosido de competición que mantiene la trayectoria con viento.
  search:
    en: official beach volleyball game ball
    es: balón vóley playa oficial
  interests: [volleyball, beach]
  ages: [13, 70]
  price: [40, 72]
  involves: [exercise]
  icon: volleyball
  role: upgrade
  level: expert
  needs: [mobility]

- id: roundnet-set
  name:
    en: Roundnet set
    es: Juego de roundnet
  about:
    en: "Two-on-two volleying around a small trampoline, on grass or sand."
    es: "Dos contra dos alrededor de una red elástica, en césped o arena."
  search:
    en: spikeball roundnet set
    es: spikeball roundnet
  interests: [volleyball, sports, beach]
  ages: [10, 45]
  price: [40, 70]
  involves: [exercise]
  icon: circle-dashed
  role: play
  appeal: delight
  needs: [mobility, space]

- id: park-volleyball-net-system
  name:
    en: Portable volleyball court
    es: Cancha de voleibol portátil
  about:
    en: "Poles, a tensioned net and boundary lines in one bag."
    es: "Postes, red tensable y líneas en una sola bolsa."
  search:
    en: portable outdoor volleyball net system
    es: red voleibol portátil con postes
  interests: [volleyball]
  ages: [12, 70]
  price: [75, 140]
  involves: [exercise]
  icon: fence
  role: gear
  needs: [mobility, space]

- id: junior-volleyball-knee-pads
  name:
    en: Junior knee pads
    es: Rodilleras infantiles
  about:
    en: "Soft, snug padding that makes diving for the ball feel safe."
    es: Un acolchado suave para lanzarse por el balón sin miedo.
  search:
    en: youth volleyball knee pads
    es: rodilleras voleibol niños
  interests: [volleyball]
  ages: [6, 14]
  price: [12, 22]
  involves: [exercise]
  icon: shield-check
  role: wear
  level: basic
  needs: [mobility]

- id: low-backyard-volley-net
  name:
    en: Child-height volleyball net
    es: Red de voleibol a su altura
  about:
    en: A freestanding net low enough for real rallies.
    es: Se sostiene sola y es lo bastante baja para jugar de verdad.
  search:
    en: kids adjustable volleyball net set
    es: red voleibol infantil regulable
  interests: [volleyball, sports]
  ages: [5, 12]
  price: [28, 50]
  involves: [toys, exercise]
  icon: fence
  role: gear
  needs: [mobility, space]

- id: boxing-reflex-headband
  name:
    en: Boxing reflex ball
    es: Pelota de reflejos de boxeo
  about:
    en: A ball on a headband that trains timing and is hard to put down.
    es: "Sujeta a una cinta para la cabeza, entrena la precisión y engancha."
  search:
    en: boxing reflex ball headband
    es: pelota reflejos boxeo
  interests: [martial arts, fitness]
  ages: [8, 55]
  price: [10, 18]
  involves: [exercise]
  icon: hand-fist
  role: play
  kinds: [funny]
  needs: [sight, mobility]

- id: rebreakable-kick-board
  name:
    en: Rebreakable board
    es: Tabla de rompimiento reutilizable
  about:
    en: "Snaps like pine, then slides back together for the next kick."
    es: Se parte como la madera y se vuelve a unir para la siguiente patada.
  search:
    en: rebreakable martial arts board
    es: tabla rompimiento reutilizable
  interests: [martial arts]
  ages: [6, 60]
  price: [16, 28]
  involves: [exercise]
  icon: split
  role: gear
  needs: [mobility]

- id: bounce-back-punching-bag
  name:
    en: Bounce-back punching bag
    es: Saco de boxeo inflable
  about:
    en: An inflatable opponent that gets up after every kick.
    es: Un rival que se levanta después de cada patada.
  search:
    en: kids inflatable punching bag
    es: saco boxeo inflable niños
  interests: [martial arts]
  ages: [4, 10]
  price: [15, 26]
  involves: [toys, exercise]
  icon: person-standing
  role: play
  needs: [mobility, space]

- id: rank-belt-display
  name:
    en: Belt display rack
    es: Expositor de cinturones
  about:
    en: "Shows every rank earned, with room for the ones to come."
    es: Muestra cada grado conseguido y deja sitio para los que vendrán.
  search:
    en: martial arts belt display rack
    es: expositor cinturones artes marciales
  interests: [martial arts]
  ages: [6, 80]
  price: [24, 42]
  involves: [decor]
  icon: award
  role: keepsake
  level: expert
  appeal: delight
  kinds: [personal]

- id: curved-focus-mitts
  name:
    en: Curved focus mitts
    es: Manoplas curvas de boxeo
  about:
    en: Lets a friend hold pads for combinations at home.
    es: Para practicar combinaciones en casa con otra persona.
  search:
    en: curved boxing focus mitts
    es: manoplas boxeo curvas
  interests: [martial arts]
  ages: [13, 60]
  price: [25, 46]
  involves: [exercise]
  icon: target
  role: gear
  needs: [mobility]

- id: thai-leather-sparring-gloves
  name:
    en: Thai-made leather sparring gloves
    es: Guantes tailandeses de cuero
  about:
    en: Dense padding and wrist support that last for years of rounds.
    es: Acolchado denso y muñeca firme para años de asaltos.
  search:
    en: muay thai leather boxing gloves
    es: guantes muay thai cuero
  interests: [martial arts]
  ages: [15, 60]
  price: [80, 135]
  involves: [leather, exercise]
  icon: hand-fist
  role: upgrade
  level: expert
  kinds: [luxury]
  needs: [mobility]

- id: ratchet-skate-tool
  name:
    en: Ratcheting skate tool
    es: Llave de skate con trinquete
  about:
    en: "Every socket a board needs, in one pocket-size T."
    es: Todas las medidas que necesita una tabla en una T de bolsillo.
  search:
    en: ratchet skate tool
    es: llave t skate
  interests: [skateboarding]
  ages: [10, 50]
  price: [12, 22]
  involves: [tools]
  icon: wrench
  role: gear
  level: basic
  kinds: [practical]
  needs: [hands]

- id: maple-fingerboard-ramp
  name:
    en: Maple fingerboard and ramp
    es: Fingerboard de arce con rampa
  about:
    en: Real bearings and grip tape for kickflips on the desk.
    es: Rodamientos y lija de verdad para hacer trucos en el escritorio.
  search:
    en: wooden fingerboard with ramp
    es: fingerboard madera con rampa
  interests: [skateboarding]
  ages: [6, 25]
  price: [15, 28]
  involves: [toys]
  icon: hand
  role: play
  appeal: delight
  needs: [hands]

- id: fast-skate-bearings
  name:
    en: Set of fast skate bearings
    es: Juego de rodamientos rápidos
  about:
    en: "Makes a tired board roll like new, and fits any standard wheel."
    es: Hacen que una tabla gastada ruede como nueva y sirven en cualquier rueda estándar.
  search:
    en: bones reds skateboard bearings
    es: rodamientos skate bones reds
  interests: [skateboarding]
  ages: [10, 50]
  price: [16, 28]
  involves: [exercise]
  icon: circle-dot
  role: upgrade
  level: expert
  needs: [mobility]

- id: first-mini-cruiser
  name:
    en: First mini cruiser
    es: Primer skate mini cruiser
  about:
    en: "A small board with soft wheels that roll over cracks; add a helmet."
    es: "Una tabla pequeña de ruedas blandas que pasa sobre las grietas; se usa con casco."
  search:
    en: kids mini cruiser skateboard
    es: skate mini cruiser infantil
  interests: [skateboarding]
  ages: [5, 12]
  price: [28, 50]
  involves: [exercise]
  icon: road
  role: gear
  level: basic
  needs: [mobility]

- id: skatepark-drop-in-lesson
  name:
    en: Skatepark coaching session
    es: Sesión con instructor en el skatepark
  about:
    en: An hour with an instructor to land a first ollie or drop-in.
    es: Una hora para lograr el primer ollie o tirarse por la rampa.
  search:
    en: skateboard lesson gift voucher
    es: clase de skate regalo
  interests: [skateboarding]
  ages: [6, 45]
  price: [35, 65]
  involves: [outings, exercise]
  form: experience
  icon: trending-up
  role: learn
  needs: [mobility]

- id: flat-bar-grind-rail
  name:
    en: Driveway grind rail
    es: Riel de skate para casa
  about:
    en: An adjustable steel bar for learning boardslides at home.
    es: Una barra de acero regulable para aprender a deslizar.
  search:
    en: skateboard grind rail adjustable
    es: rail skate regulable
  interests: [skateboarding]
  ages: [10, 35]
  price: [70, 130]
  involves: [exercise, noise]
  icon: minus
  role: gear
  level: expert
  needs: [mobility, space]

- id: rhythmic-ribbon-wands
  name:
    en: Rhythmic gymnastics ribbons
    es: Cintas de gimnasia rítmica
  about:
    en: Long satin streamers for spirals and living-room routines.
    es: Largas cintas de raso para espirales y coreografías en casa.
  search:
    en: rhythmic gymnastics ribbon kids
    es: cinta gimnasia rítmica infantil
  interests: [gymnastics, dance]
  ages: [4, 12]
  price: [8, 15]
  involves: [toys, exercise]
  icon: ribbon
  role: play
  needs: [mobility]

- id: shimmer-practice-leotard
  name:
    en: Shimmering practice leotard
    es: Maillot de gimnasia brillante
  about:
    en: Makes an ordinary training day feel like a meet.
    es: Hace que un entrenamiento cualquiera parezca una competición.
  search:
    en: kids sparkle gymnastics leotard
    es: maillot gimnasia brillante infantil
  interests: [gymnastics]
  ages: [4, 14]
  price: [15, 28]
  involves: [clothing, exercise]
  icon: sparkles
  role: wear
  needs: [mobility]

- id: gymnastics-meet-scorebook
  name:
    en: Meet score journal
    es: Diario de competiciones de gimnasia
  about:
    en: "Scores, new skills and memories from every competition."
    es: "Notas, elementos nuevos y recuerdos de cada campeonato."
  search:
    en: gymnastics meet score journal
    es: diario de gimnasta
  interests: [gymnastics]
  ages: [7, 18]
  price: [8, 15]
  icon: notebook-pen
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: folding-floor-beam
  name:
    en: Folding floor beam
    es: Barra de equilibrio plegable
  about:
    en: "Competition width at floor height, and it slides under the bed."
    es: "Ancho de competición a ras de suelo; se guarda bajo la cama."
  search:
    en: folding gymnastics balance beam
    es: barra equilibrio gimnasia plegable
  interests: [gymnastics]
  ages: [4, 14]
  price: [38, 70]
  involves: [exercise]
  icon: ruler
  role: gear
  appeal: delight
  needs: [mobility, space]

- id: beech-parallettes
  name:
    en: Beech parallettes
    es: Paralelas bajas de haya
  about:
    en: Low bars for handstands and L-sits that go easy on the wrists.
    es: Para verticales y escuadras sin castigar las muñecas.
  search:
    en: wooden parallettes
    es: paralelas madera bajas
  interests: [gymnastics, fitness]
  ages: [10, 55]
  price: [28, 50]
  involves: [exercise]
  icon: equal
  role: gear
  needs: [hands, mobility]

- id: inflatable-tumbling-track
  name:
    en: Inflatable tumbling track
    es: Pista inflable de acrobacias
  about:
    en: "A springy ten-foot mat with a pump, for supervised practice at home."
    es: "Tres metros de colchoneta con bomba, para practicar con supervisión."
  search:
    en: air track tumbling mat with pump
    es: air track gimnasia con bomba
  interests: [gymnastics]
  ages: [6, 20]
  price: [80, 150]
  involves: [exercise, electronics]
  icon: wind
  role: gear
  appeal: delight
  needs: [mobility, space]

- id: favorite-driver-diecast
  name:
    en: "Their driver's car at 1:43"
    es: "El monoplaza de su piloto a escala 1:43"
  about:
    en: A die-cast Formula 1 car in the right livery and number.
    es: Un Fórmula 1 de metal con los colores y el número correctos.
  search:
    en: "formula 1 diecast 1:43"
    es: "fórmula 1 escala 1:43"
  interests: [motorsport]
  ages: [6, 99]
  price: [12, 24]
  involves: [toys]
  icon: car
  role: display
  needs: [sight]

- id: newey-how-to-build-a-car
  name:
    en: How to Build a Car by Adrian Newey
    es: "Cómo hacer un coche, de Adrian Newey"
  about:
    en: "The designer of champion cars explains them, with original sketches."
    es: El diseñador de tantos monoplazas campeones los explica con sus bocetos.
  search:
    en: how to build a car adrian newey
    es: adrian newey libro
  interests: [motorsport, cars]
  ages: [14, 99]
  price: [16, 28]
  involves: [books]
  icon: drafting-compass
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: race-circuit-wall-outline
  name:
    en: Cut-out of a favorite circuit
    es: Silueta de su circuito favorito
  about:
    en: "Spa, Monaco or Suzuka as a single line for the wall."
    es: "Spa, Mónaco o Suzuka en una sola línea para la pared."
  search:
    en: race track wall art circuit outline
    es: circuito f1 decoración pared
  interests: [motorsport]
  ages: [12, 99]
  price: [15, 28]
  involves: [decor]
  icon: route
  role: display
  level: expert
  appeal: delight

- id: figure-eight-slot-car-set
  name:
    en: Figure-eight slot car set
    es: Pista eléctrica en forma de ocho
  about:
    en: "Two cars, two throttles and a lesson in braking for corners."
    es: "Dos coches, dos mandos y una lección sobre frenar antes de la curva."
  search:
    en: slot car race track set
    es: pista slot carrera go
  interests: [motorsport, toy vehicles]
  ages: [5, 12]
  price: [40, 72]
  involves: [toys, electronics]
  icon: infinity
  role: play
  needs: [sight, space]

- id: timed-karting-session
  name:
    en: Timed karting session
    es: Tanda de karting cronometrada
  about:
    en: "Practice, qualifying and a race, with lap times to take home."
    es: "Entrenamiento, clasificación y carrera, con los tiempos por vuelta."
  search:
    en: go karting gift voucher
    es: karting bono regalo
  interests: [motorsport, cars]
  ages: [10, 65]
  price: [35, 65]
  involves: [outings, noise]
  form: experience
  icon: flag
  role: outing
  needs: [sight, mobility]

- id: full-motion-race-simulator
  name:
    en: Full-motion racing simulator
    es: Simulador de carreras con movimiento
  about:
    en: A grand prix circuit from a cockpit that pitches and kicks.
    es: Un circuito de gran premio desde una cabina que se inclina y sacude.
  search:
    en: racing simulator experience gift
    es: simulador fórmula 1 experiencia
  interests: [motorsport]
  ages: [13, 75]
  price: [65, 120]
  involves: [outings, screens]
  form: experience
  icon: gauge
  role: outing
  level: expert
  appeal: delight
  needs: [sight, hands]

- id: dart-flights-and-stems-kit
  name:
    en: Flight and stem tuning kit
    es: Kit de plumas y cañas
  about:
    en: Different shapes and lengths for finding a truer throw.
    es: Distintas formas y largos para encontrar un vuelo más recto.
  search:
    en: dart flights and shafts kit
    es: plumas y cañas dardos kit
  interests: [darts]
  ages: [14, 99]
  price: [10, 18]
  icon: feather
  role: supply
  level: expert
  needs: [hands]

- id: hard-shell-dart-case
  name:
    en: Hard-shell dart case
    es: Estuche rígido para dardos
  about:
    en: "Carries darts fully assembled, so flights arrive uncrushed."
    es: Los lleva montados sin aplastar las plumas.
  search:
    en: hard dart case
    es: estuche dardos rígido
  interests: [darts]
  ages: [14, 99]
  price: [14, 26]
  icon: briefcase
  role: gear
  kinds: [practical]

- id: darts-checkout-scoreboard
  name:
    en: Scoreboard with checkout table
    es: Marcador con tabla de cierres
  about:
    en: "Wipe-clean scoring, with the finishes from 170 down."
    es: Una pizarra borrable con los cierres desde 170.
  search:
    en: darts scoreboard checkout table
    es: marcador dardos pizarra
  interests: [darts]
  ages: [14, 99]
  price: [15, 28]
  icon: calculator
  role: gear
  level: basic
  needs: [sight]

- id: tungsten-match-darts
  name:
    en: "90% tungsten darts"
    es: "Dardos de tungsteno al 90 %"
  about:
    en: Slim barrels that leave room for all three in the treble.
    es: Tan finos que caben los tres en el triple.
  search:
    en: "90% tungsten steel tip darts"
    es: dardos tungsteno 90
  interests: [darts]
  ages: [16, 99]
  price: [38, 70]
  involves: [blades]
  icon: crosshair
  role: upgrade
  level: expert
  appeal: delight
  needs: [sight, hands]

- id: thin-wire-sisal-dartboard
  name:
    en: Thin-wire sisal dartboard
    es: Diana de sisal de alambre fino
  about:
    en: A tournament board that closes its own holes and cuts bounce-outs.
    es: Una diana de torneo que cierra sus agujeros y reduce los rebotes.
  search:
    en: bristle dartboard tournament
    es: diana sisal profesional
  interests: [darts]
  ages: [16, 99]
  price: [42, 72]
  icon: target
  role: gear
  level: basic
  needs: [sight, space]

- id: dartboard-ring-light
  name:
    en: Shadow-free dartboard light
    es: Aro de luz para la diana
  about:
    en: A ring of LEDs that lights the board like a televised final.
    es: "Ilumina sin sombras, como en una final televisada."
  search:
    en: dartboard led ring light
    es: aro luz led diana
  interests: [darts]
  ages: [16, 99]
  price: [65, 120]
  involves: [electronics]
  icon: lightbulb
  role: upgrade
  level: expert
  needs: [sight]

- id: retractable-table-tennis-net
  name:
    en: Any-table ping-pong set
    es: Ping-pong para cualquier mesa
  about:
    en: A retractable net and two paddles for the dining table.
    es: Una red retráctil y dos palas para la mesa del comedor.
  search:
    en: retractable ping pong net set paddles
    es: red ping pong retráctil con palas
  interests: [table tennis]
  ages: [6, 90]
  price: [16, 28]
  involves: [exercise]
  icon: table
  role: play
  level: basic
  needs: [sight, mobility]

- id: flex-shaft-ping-pong-trainer
  name:
    en: Spring-back ping-pong trainer
    es: Entrenador de ping-pong flexible
  about:
    en: A ball on a bendy stem that always comes back.
    es: Una pelota sobre una varilla elástica que siempre vuelve.
  search:
    en: table tennis trainer elastic shaft
    es: entrenador ping pong varilla flexible
  interests: [table tennis]
  ages: [4, 12]
  price: [10, 20]
  involves: [toys, exercise]
  icon: activity
  role: play
  needs: [sight, mobility]

- id: three-star-table-tennis-balls
  name:
    en: Three-star match balls
    es: Pelotas de tres estrellas
  about:
    en: "Tournament-grade balls with a true, even bounce."
    es: "Calidad de torneo, con un bote limpio y regular."
  search:
    en: 3 star table tennis balls
    es: pelotas tenis de mesa 3 estrellas
  interests: [table tennis]
  ages: [7, 95]
  price: [12, 22]
  involves: [exercise]
  icon: star
  role: supply
  level: expert
  needs: [mobility]

- id: carbon-table-tennis-paddle
  name:
    en: Carbon paddle with tacky rubbers
    es: Pala de carbono con gomas adherentes
  about:
    en: The step up that makes real topspin possible.
    es: El salto de calidad que permite dar efecto de verdad.
  search:
    en: carbon table tennis paddle
    es: pala tenis de mesa carbono
  interests: [table tennis]
  ages: [11, 90]
  price: [38, 70]
  involves: [exercise]
  icon: rotate-cw
  role: upgrade
  needs: [mobility]

- id: table-tennis-multiball-coaching
  name:
    en: Multiball session with a club coach
    es: Sesión de multibola con entrenador
  about:
    en: Hundreds of fed balls in an hour to groove a forehand loop.
    es: Cientos de bolas en una hora para fijar el topspin de derecha.
  search:
    en: table tennis private lesson
    es: clase particular tenis de mesa
  interests: [table tennis]
  ages: [9, 85]
  price: [35, 65]
  involves: [outings, exercise]
  form: experience
  icon: users
  role: learn
  level: expert
  appeal: delight
  needs: [sight, mobility]

- id: table-tennis-serving-robot
  name:
    en: Table tennis robot
    es: Robot lanzapelotas de ping-pong
  about:
    en: "Feeds balls at a chosen speed and spin, and never gets tired."
    es: "Lanza con la velocidad y el efecto elegidos, y nunca se cansa."
  search:
    en: table tennis robot ball machine
    es: robot lanzapelotas ping pong
  interests: [table tennis]
  ages: [9, 85]
  price: [80, 150]
  involves: [electronics, exercise]
  icon: bot
  role: gear
  level: expert
  appeal: delight
  needs: [sight, mobility, space]

- id: sticky-paddle-catch-set
  name:
    en: Sticky-paddle catch set
    es: Juego de atrapar con velcro
  about:
    en: "The ball grips the mitt, so even beginners keep a game going."
    es: La pelota se pega a la paleta y hasta los principiantes aciertan.
  search:
    en: toss and catch paddle ball set
    es: juego lanzar atrapar velcro
  interests: [sports, beach]
  ages: [3, 10]
  price: [10, 18]
  involves: [toys, exercise]
  icon: hand-grab
  role: play
  needs: [sight, mobility]

- id: agility-ladder-and-cones
  name:
    en: Agility ladder and cones
    es: Escalera de agilidad con conos
  about:
    en: Footwork drills that carry over to any team sport.
    es: Ejercicios de pies que sirven para cualquier deporte de equipo.
  search:
    en: agility ladder cones set
    es: escalera agilidad conos
  interests: [sports, soccer, fitness]
  ages: [6, 35]
  price: [15, 28]
  involves: [exercise]
  icon: cone
  role: gear
  needs: [mobility]

- id: all-sports-trivia-deck
  name:
    en: Sports trivia showdown
    es: Duelo de preguntas deportivas
  about:
    en: Hundreds of questions to find out who really remembers the final.
    es: Cientos de preguntas para ver quién recuerda de verdad aquella final.
  search:
    en: sports trivia card game
    es: juego preguntas deportes
  interests: [sports]
  ages: [12, 99]
  price: [14, 26]
  icon: circle-question-mark
  role: play
  needs: [sight]

- id: padded-bleacher-seat
  name:
    en: Padded stadium seat
    es: Asiento acolchado para la grada
  about:
    en: A backrest and cushion that hook on to any bleacher.
    es: Respaldo y cojín que se enganchan a cualquier banco.
  search:
    en: stadium seat with back support
    es: asiento estadio con respaldo
  interests: [sports, football, baseball]
  ages: [18, 99]
  price: [35, 62]
  icon: armchair
  role: comfort
  kinds: [practical]

- id: molkky-throwing-game
  name:
    en: Mölkky
    es: Mölkky
  about:
    en: The Finnish lawn game of knocking down numbered pins to reach exactly fifty.
    es: El juego finlandés de derribar bolos numerados hasta sumar cincuenta exactos.
  search:
    en: molkky wooden throwing game
    es: molkky juego madera
  interests: [sports, camping]
  ages: [6, 95]
  price: [30, 55]
  involves: [toys]
  icon: target
  role: play
  appeal: delight
  needs: [mobility, space]

- id: team-history-front-pages
  name:
    en: Their team's history in newspaper pages
    es: La historia de su equipo en portadas
  about:
    en: "Decades of original match reports, bound with their name on the cover."
    es: "Décadas de crónicas originales, encuadernadas con su nombre."
  search:
    en: personalized sports team newspaper history book
    es: libro personalizado periódicos historia equipo
  interests: [sports, football, baseball, basketball]
  ages: [18, 99]
  price: [70, 120]
  involves: [books]
  icon: newspaper
  role: read
  level: expert
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: race-training-plan-months
  name: {en: A training plan for their next race, es: Un plan de entrenamiento para su próxima carrera}
  about:
    en: "Three months of sessions that adjust to how the last one went."
    es: "Tres meses de sesiones que se ajustan a cómo fue la anterior."
  search: {en: running coach app gift subscription, es: app entrenador running suscripción regalo}
  interests: [running]
  ages: [16, 99]
  price: [30, 60]
  involves: [subscriptions, screens, exercise]
  form: digital
  icon: timer
  role: learn
  needs: [mobility]

- id: quiet-roads-route-planner
  name: {en: Route planner for quiet roads, es: Planificador de rutas tranquilas}
  about:
    en: "A year of turn-by-turn rides that keep away from traffic."
    es: "Un año de rutas guiadas giro a giro, lejos del tráfico."
  search: {en: cycling route planner gift subscription, es: planificador rutas ciclismo suscripción regalo}
  interests: [cycling]
  ages: [15, 99]
  price: [30, 60]
  involves: [subscriptions, screens, exercise]
  form: digital
  icon: route
  role: join
  needs: [sight, mobility]

- id: try-any-studio-credit
  name: {en: Credit to try new classes, es: Saldo para probar clases nuevas}
  about:
    en: "Boxing one week and spinning the next, with no membership to cancel."
    es: "Boxeo una semana y spinning la siguiente, sin cuota que cancelar."
  search: {en: fitness class pass gift card, es: tarjeta regalo clases gimnasio}
  interests: [fitness]
  ages: [17, 99]
  price: [30, 60]
  involves: [vouchers, exercise, outings]
  form: experience
  icon: dumbbell
  role: outing
  needs: [mobility]

- id: driving-range-buckets
  name: {en: A few buckets at the driving range, es: Unos cubos de bolas en el campo de prácticas}
  about:
    en: "An evening or three to sort out that slice."
    es: "Una tarde, o tres, para corregir ese slice."
  search: {en: driving range gift card, es: tarjeta regalo campo de prácticas golf}
  interests: [golf]
  ages: [10, 99]
  price: [25, 45]
  involves: [vouchers, outings]
  form: experience
  icon: land-plot
  role: outing
  needs: [mobility]

- id: every-game-streaming-month
  name: {en: A month of every game, es: Un mes con todos los partidos}
  about:
    en: "Their league's own streaming pass, for the matches that television skips."
    es: "El pase de su liga, para los partidos que la televisión no emite."
  search: {en: sports league streaming pass gift, es: pase streaming liga regalo}
  interests: [sports, basketball, football, hockey, baseball]
  ages: [12, 99]
  price: [20, 40]
  involves: [subscriptions, screens]
  form: digital
  icon: tv
  role: join
  needs: [sight]

- id: strength-program
  name: {en: "A strength program to follow", es: "Un programa de fuerza para seguir"}
  about:
    en: "Every set and rest written out, with videos of the lifts."
    es: "Cada serie y cada descanso por escrito, con vídeos de los ejercicios."
  search: {en: strength training program download, es: programa de fuerza descarga}
  interests: [fitness]
  ages: [16, 99]
  price: [20, 45]
  involves: [exercise]
  form: digital
  icon: dumbbell
  role: learn
  needs: [mobility]
