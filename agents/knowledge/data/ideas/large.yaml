# For large budgets.

- id: everyday-hybrid-bike
  name: {en: Hybrid bike, es: Bicicleta híbrida}
  about:
    en: Upright and light, for the commute and for weekend paths.
    es: Cómoda y ligera, para ir al trabajo y para los caminos del fin de semana.
  search: {en: hybrid bike adult, es: bicicleta híbrida adulto}
  interests: [cycling]
  ages: [13, 99]
  price: [320, 560]
  involves: [exercise]
  icon: bike
  role: gear
  level: basic
  needs: [sight, mobility, space]

- id: first-pedal-bike
  name: {en: Child's pedal bike, es: Bicicleta infantil de pedales}
  about:
    en: A low frame, and training wheels that come off when they are ready.
    es: Cuadro bajo y ruedines que se quitan cuando llegue el momento.
  search: {en: kids bike with training wheels, es: bicicleta infantil con ruedines}
  interests: [cycling]
  ages: [3, 7]
  price: [80, 160]
  involves: [exercise]
  icon: bike
  role: gear
  level: basic
  needs: [sight, mobility, space]

- id: gps-ride-computer
  name: {en: GPS ride computer with maps, es: Ciclocomputador GPS con mapas}
  about:
    en: Turn-by-turn routes on the handlebar, with the phone left in a pocket.
    es: Rutas giro a giro en el manillar, con el móvil en el bolsillo.
  search: {en: gps bike computer, es: ciclocomputador gps}
  interests: [cycling]
  ages: [16, 99]
  price: [190, 330]
  involves: [electronics, screens]
  icon: map
  role: upgrade
  kinds: [geeky]
  needs: [sight, mobility]

- id: walk-in-garden-greenhouse
  name: {en: Walk-in greenhouse, es: Invernadero de jardín}
  about:
    en: Starts the season weeks early and keeps tomatoes going into the fall.
    es: Adelanta semanas la temporada y alarga los tomates hasta el otoño.
  search: {en: polycarbonate walk-in greenhouse, es: invernadero policarbonato jardín}
  interests: [gardening]
  ages: [18, 99]
  price: [220, 360]
  icon: warehouse
  role: gear
  level: expert
  appeal: delight
  needs: [mobility, space]

- id: waist-high-cedar-planter
  name: {en: Waist-high cedar planter, es: Mesa de cultivo de cedro}
  about:
    en: Herbs and salads at a height that spares the back.
    es: Hierbas y lechugas a una altura que no castiga la espalda.
  search: {en: elevated cedar planter, es: mesa de cultivo madera}
  interests: [gardening]
  ages: [18, 99]
  price: [120, 240]
  icon: sprout
  role: gear
  needs: [space]

- id: garden-designer-visit
  name: {en: A visit from a garden designer, es: Visita de un paisajista}
  about:
    en: Two hours on their own plot, and a planting plan to keep.
    es: Dos horas en su propio jardín y un plan de plantación para guardar.
  search: {en: garden design consultation, es: consulta paisajista a domicilio}
  interests: [gardening]
  ages: [25, 99]
  price: [160, 300]
  involves: [outings]
  form: experience
  icon: pencil-ruler
  role: learn
  appeal: delight
  needs: [space]

- id: yoga-studio-ten-classes
  name: {en: Ten classes at a yoga studio, es: Bono de diez clases de yoga}
  about:
    en: A teacher's eye on their practice, on days of their choosing.
    es: Un profesor que corrige su práctica, los días que prefiera.
  search: {en: yoga studio 10 class pass gift, es: bono 10 clases yoga regalo}
  interests: [yoga]
  ages: [16, 99]
  price: [100, 180]
  involves: [outings, exercise]
  form: experience
  icon: ticket
  role: learn
  needs: [mobility]

- id: yoga-weekend-retreat
  name: {en: A weekend yoga retreat, es: Retiro de yoga de fin de semana}
  about:
    en: Two days of practice and quiet, with someone else doing the cooking.
    es: Dos días de práctica y silencio, sin tener que cocinar.
  search: {en: weekend yoga retreat, es: retiro yoga fin de semana}
  interests: [yoga, meditation]
  ages: [18, 99]
  price: [240, 460]
  involves: [outings, exercise, food]
  form: experience
  icon: sunrise
  role: outing
  level: expert
  appeal: delight
  kinds: [luxury]
  needs: [mobility]

- id: countertop-wine-cellar
  name: {en: Countertop wine fridge, es: Vinoteca de sobremesa}
  about:
    en: Keeps a dozen bottles at the temperature they deserve.
    es: Guarda una docena de botellas a la temperatura que merecen.
  search: {en: 12 bottle wine fridge, es: vinoteca 12 botellas}
  interests: [wine]
  ages: [21, 99]
  price: [120, 240]
  involves: [alcohol, kitchen, electronics]
  icon: refrigerator
  role: gear
  kinds: [luxury]
  needs: [space]

- id: hand-forged-gyuto
  name: {en: Hand-forged Japanese chef's knife, es: Cuchillo japonés forjado a mano}
  about:
    en: Thin, light and sharp enough to make chopping a pleasure.
    es: Fino, ligero y tan afilado que picar se vuelve un placer.
  search: {en: hand forged gyuto knife, es: cuchillo gyuto forjado}
  interests: [cooking, asian food]
  ages: [18, 99]
  price: [120, 260]
  involves: [kitchen, blades]
  icon: chef-hat
  role: upgrade
  level: expert
  appeal: delight
  kinds: [handmade, luxury]
  needs: [sight, hands]

- id: tilt-head-stand-mixer
  name: {en: Stand mixer, es: Amasadora de pie}
  about:
    en: Kneads and whips while they get on with the next step.
    es: Amasa y monta mientras se ocupa del paso siguiente.
  search: {en: tilt head stand mixer, es: batidora amasadora de pie}
  interests: [baking, cooking]
  ages: [16, 99]
  price: [240, 400]
  involves: [kitchen, electronics]
  icon: cake
  role: upgrade
  kinds: [luxury]
  needs: [space]

- id: compact-espresso-machine
  name: {en: Compact espresso machine, es: Cafetera espresso compacta}
  about:
    en: Real shots and steamed milk from a corner of the counter.
    es: Espresso de verdad y leche vaporizada en un rincón de la encimera.
  search: {en: espresso machine with steam wand, es: cafetera espresso con vaporizador}
  interests: [coffee]
  ages: [18, 99]
  price: [200, 400]
  involves: [caffeine, kitchen, electronics]
  icon: coffee
  role: upgrade
  kinds: [luxury]
  needs: [space]

- id: garden-pizza-oven
  name: {en: Outdoor pizza oven, es: Horno de pizza para exterior}
  about:
    en: Hot enough to blister a crust in ninety seconds.
    es: Tan caliente que hace una pizza en noventa segundos.
  search: {en: portable outdoor pizza oven, es: horno pizza portátil exterior}
  interests: [pizza, barbecue, cooking]
  ages: [18, 99]
  price: [230, 390]
  involves: [kitchen]
  icon: flame
  role: gear
  level: expert
  appeal: delight
  needs: [space]

- id: charcoal-bullet-smoker
  name: {en: Charcoal smoker, es: Ahumador de carbón}
  about:
    en: Holds a low heat all day, for ribs and brisket.
    es: Mantiene el fuego bajo todo el día, para costillas y asados lentos.
  search: {en: charcoal bullet smoker, es: ahumador de carbón vertical}
  interests: [barbecue]
  ages: [18, 99]
  price: [160, 340]
  involves: [kitchen, meat]
  icon: flame
  role: gear
  needs: [space]

- id: pocket-golf-launch-monitor
  name: {en: Golf launch monitor, es: Monitor de lanzamiento de golf}
  about:
    en: Shows how far each club really carries.
    es: Muestra cuánto vuela de verdad la bola con cada palo.
  search: {en: portable golf launch monitor, es: monitor lanzamiento golf portátil}
  interests: [golf]
  ages: [16, 99]
  price: [180, 340]
  involves: [electronics, screens]
  icon: radar
  role: gear
  level: expert
  kinds: [geeky]
  needs: [sight, mobility]

- id: famous-course-round
  name: {en: A round on a famous course, es: Una vuelta en un campo de golf famoso}
  about:
    en: The green fee that they would never pay for themselves.
    es: El green fee que nunca se pagaría de su bolsillo.
  search: {en: golf round gift experience, es: green fee regalo golf}
  interests: [golf]
  ages: [16, 99]
  price: [140, 320]
  involves: [outings, exercise]
  form: experience
  icon: flag
  role: outing
  level: expert
  appeal: delight
  kinds: [luxury]
  needs: [mobility]

- id: eighteen-year-single-malt
  name: {en: An eighteen-year-old single malt, es: Un whisky de malta de dieciocho años}
  about:
    en: A bottle to be opened on the best evenings only.
    es: Una botella para abrir solo en las mejores noches.
  search: {en: 18 year single malt whisky, es: whisky de malta 18 años}
  interests: [whisky]
  ages: [21, 99]
  price: [130, 250]
  involves: [alcohol]
  icon: glass-water
  role: treat
  level: expert
  appeal: delight
  kinds: [consumable, luxury]

- id: mirrorless-travel-camera
  name: {en: Mirrorless camera with a zoom lens, es: Cámara sin espejo con objetivo zoom}
  about:
    en: Small enough to take everywhere, and a long step up from a phone.
    es: Cabe en cualquier bolso y deja muy atrás al móvil.
  search: {en: mirrorless camera kit, es: cámara sin espejo con objetivo}
  interests: [photography, travel]
  ages: [14, 99]
  price: [550, 890]
  involves: [electronics, screens]
  icon: camera
  role: gear
  needs: [sight, hands]

- id: carbon-travel-tripod
  name: {en: Carbon fiber travel tripod, es: Trípode de viaje de carbono}
  about:
    en: Light enough to be there when the light is.
    es: Tan ligero que siempre está a mano cuando llega la buena luz.
  search: {en: carbon fiber travel tripod, es: trípode viaje fibra de carbono}
  interests: [photography]
  ages: [16, 99]
  price: [130, 270]
  icon: aperture
  role: upgrade
  level: expert
  needs: [sight]

- id: city-break-for-two
  name: {en: A city break for two, es: Escapada urbana para dos}
  about:
    en: Two nights in a city that they keep talking about.
    es: Dos noches en esa ciudad de la que siempre habla.
  search: {en: weekend city break for two gift, es: escapada fin de semana para dos regalo}
  interests: [travel]
  ages: [18, 99]
  price: [400, 800]
  involves: [outings]
  form: experience
  icon: plane
  role: outing
  kinds: [for two, luxury]
  needs: [mobility]

- id: gps-running-watch
  name: {en: GPS running watch, es: Reloj GPS para correr}
  about:
    en: Pace, distance and recovery, with a battery that lasts the week.
    es: Ritmo, distancia y recuperación, con batería para toda la semana.
  search: {en: gps running watch, es: reloj gps running}
  interests: [running, fitness, hiking]
  ages: [14, 99]
  price: [170, 330]
  involves: [electronics, screens, exercise]
  icon: watch
  role: upgrade
  needs: [sight, mobility]

- id: dial-adjustable-dumbbells
  name: {en: Adjustable dumbbells, es: Mancuernas ajustables}
  about:
    en: A whole rack of weights in the space of two.
    es: Todo un juego de pesas en el espacio de dos.
  search: {en: adjustable dumbbells pair, es: mancuernas ajustables par}
  interests: [fitness]
  ages: [16, 99]
  price: [180, 360]
  involves: [exercise]
  icon: dumbbell
  role: gear
  needs: [hands, mobility, space]

- id: light-two-person-tent
  name: {en: Lightweight tent for two, es: Tienda ligera para dos}
  about:
    en: Packs small enough to carry to the places without a car park.
    es: Ocupa tan poco que llega adonde no hay aparcamiento.
  search: {en: lightweight 2 person backpacking tent, es: tienda ligera 2 personas}
  interests: [camping, hiking]
  ages: [16, 99]
  price: [150, 310]
  icon: tent
  role: upgrade
  kinds: [for two]
  needs: [mobility]

- id: bright-birding-binoculars
  name: {en: Binoculars with low-dispersion glass, es: Prismáticos con lentes de baja dispersión}
  about:
    en: True colors at dawn and dusk, when the birds are busiest.
    es: Colores fieles al alba y al anochecer, cuando más aves hay.
  search: {en: 8x42 ed binoculars, es: prismáticos 8x42 ed}
  interests: [birdwatching, nature]
  ages: [14, 99]
  price: [160, 320]
  icon: binoculars
  role: upgrade
  level: expert
  needs: [sight]

- id: belt-drive-turntable
  name: {en: Belt-drive turntable, es: Tocadiscos de correa}
  about:
    en: Treats records gently, and plugs into any powered speakers.
    es: Cuida los discos y se conecta a cualquier altavoz activo.
  search: {en: belt drive turntable, es: tocadiscos tracción por correa}
  interests: [vinyl records, music, rock music, jazz]
  ages: [14, 99]
  price: [150, 310]
  involves: [electronics]
  icon: disc-3
  role: upgrade
  needs: [hearing, hands]

- id: solid-top-acoustic-guitar
  name: {en: Solid-top acoustic guitar, es: Guitarra acústica de tapa maciza}
  about:
    en: A real spruce top, which sounds better with every year of playing.
    es: Tapa de abeto macizo, que suena mejor con cada año de uso.
  search: {en: solid top acoustic guitar, es: guitarra acústica tapa maciza}
  interests: [guitar]
  ages: [12, 99]
  price: [190, 350]
  involves: [noise]
  icon: guitar
  role: gear
  level: basic
  needs: [hearing, hands]

- id: handheld-games-console
  name: {en: Handheld games console, es: Consola portátil}
  about:
    en: Full-size games on the sofa, the train or the back seat.
    es: Juegos completos en el sofá, en el tren o en el asiento de atrás.
  search: {en: handheld game console, es: consola portátil videojuegos}
  interests: [gaming]
  ages: [7, 99]
  price: [190, 350]
  involves: [electronics, screens]
  icon: gamepad-2
  role: play
  needs: [sight, hands]

- id: year-of-chosen-books
  name: {en: A year of books chosen by a bookseller, es: Un año de libros elegidos por un librero}
  about:
    en: One arrives each month, picked to match what they have loved.
    es: Llega uno cada mes, escogido según lo que más le ha gustado.
  search: {en: 12 month personalized book subscription, es: suscripción libros 12 meses}
  interests: [reading]
  ages: [14, 99]
  price: [170, 290]
  involves: [books, subscriptions]
  icon: library
  role: join
  level: expert
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: good-seats-for-two
  name: {en: Two good seats to see their team, es: Dos buenas entradas para ver a su equipo}
  about:
    en: Close enough to hear the players, with someone to share it.
    es: Tan cerca que se oye a los jugadores, y con compañía.
  search: {en: sports tickets gift, es: entradas partido regalo}
  interests: [sports, soccer, football, basketball, baseball, hockey]
  ages: [10, 99]
  price: [140, 320]
  involves: [outings]
  form: experience
  icon: ticket
  role: outing
  level: expert
  appeal: delight
  kinds: [for two]

- id: small-diamond-studs
  name: {en: Diamond stud earrings, es: Pendientes de diamantes}
  about:
    en: Small enough for every day, and set in solid gold.
    es: Discretos para llevar a diario y engastados en oro macizo.
  search: {en: diamond stud earrings 14k gold, es: pendientes diamantes oro}
  interests: [jewelry]
  ages: [18, 99]
  price: [350, 850]
  involves: [jewelry]
  icon: gem
  role: wear
  kinds: [luxury]

- id: solid-gold-fine-chain
  name: {en: Fine chain in solid gold, es: Cadena fina de oro macizo}
  about:
    en: It never tarnishes, so it never has to come off.
    es: No se ennegrece, así que no hace falta quitársela nunca.
  search: {en: 14k solid gold chain necklace, es: cadena oro 18k}
  interests: [jewelry]
  ages: [18, 99]
  price: [200, 520]
  involves: [jewelry]
  icon: link
  role: wear
  kinds: [luxury]

- id: goldsmith-commission
  name: {en: A piece made to order by a goldsmith, es: Una joya por encargo a un orfebre}
  about:
    en: They choose the stone and the shape together at the bench.
    es: La piedra y la forma se eligen en el propio taller.
  search: {en: custom jewelry commission goldsmith, es: joya por encargo orfebre}
  interests: [jewelry]
  ages: [18, 99]
  price: [300, 900]
  involves: [jewelry, outings]
  form: experience
  icon: hammer
  role: wear
  level: expert
  appeal: delight
  kinds: [personal, handmade, luxury]

- id: lifetime-rod-and-reel
  name: {en: A rod and reel to last a lifetime, es: Una caña con carrete para toda la vida}
  about:
    en: Light, sensitive and a class above what they would buy.
    es: Ligera, sensible y un escalón por encima de lo que se compraría.
  search: {en: premium rod and reel combo, es: combo caña carrete alta gama}
  interests: [fishing]
  ages: [16, 99]
  price: [180, 380]
  icon: fish
  role: upgrade
  kinds: [luxury]
  needs: [hands]

- id: private-historian-tour
  name: {en: A private tour with a historian, es: Visita privada con un historiador}
  about:
    en: A battlefield or an old town, with time for every question.
    es: Un campo de batalla o un casco antiguo, con tiempo para cada pregunta.
  search: {en: private history tour gift, es: visita guiada privada historia}
  interests: [history, architecture]
  ages: [14, 99]
  price: [150, 350]
  involves: [outings]
  form: experience
  icon: landmark
  role: outing
  level: expert
  appeal: delight
  kinds: [educational]
  needs: [mobility]
