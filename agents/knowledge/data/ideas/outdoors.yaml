- id: merino-trail-socks
  name: {en: Cushioned merino trail socks, es: Calcetines de merino para senderismo}
  about:
    en: "They stay dry, resist blisters and are the pair that always gets picked first."
    es: "Se mantienen secos, evitan ampollas y siempre son el primer par que se elige."
  search: {en: darn tough merino hiking socks, es: calcetines senderismo lana merino}
  interests: [hiking, camping]
  ages: [12, 99]
  price: [18, 26]
  involves: [clothing, wool]
  icon: footprints
  role: wear
  level: expert
  kinds: [practical]

- id: squeeze-water-filter
  name: {en: Pocket water filter, es: Filtro de agua de bolsillo}
  about:
    en: "Makes stream water drinkable, so there is less to carry uphill."
    es: "Permite beber de un arroyo y cargar menos peso cuesta arriba."
  search: {en: sawyer mini water filter, es: filtro de agua portátil senderismo}
  interests: [hiking, camping]
  ages: [14, 99]
  price: [17, 27]
  icon: droplets
  role: gear
  kinds: [practical]
  needs: [mobility]

- id: folding-summit-sit-pad
  name: {en: Folding sit pad, es: Asiento aislante plegable}
  about:
    en: "Weighs next to nothing and makes a cold, wet rock a lunch spot."
    es: "Casi no pesa y convierte una roca fría en un buen sitio para almorzar."
  search: {en: folding foam sit pad hiking, es: asiento plegable espuma senderismo}
  interests: [hiking, birdwatching, nature]
  ages: [8, 99]
  price: [10, 20]
  icon: mountain
  role: comfort
  kinds: [practical]

- id: rechargeable-trail-headlamp
  name: {en: Rechargeable headlamp, es: Linterna frontal recargable}
  about:
    en: "For sunrise starts and walks that run later than planned."
    es: "Para salir antes del alba o volver más tarde de lo previsto."
  search: {en: rechargeable hiking headlamp, es: linterna frontal recargable}
  interests: [hiking, camping, climbing]
  ages: [12, 99]
  price: [30, 50]
  involves: [electronics]
  icon: flashlight
  role: gear
  kinds: [practical]
  needs: [sight]

- id: cork-grip-trekking-poles
  name: {en: Cork-grip trekking poles, es: Bastones con empuñadura de corcho}
  about:
    en: "They spare the knees on the way down and fold into a pack."
    es: "Alivian las rodillas en la bajada y caben plegados en la mochila."
  search: {en: cork grip trekking poles, es: bastones trekking plegables corcho}
  interests: [hiking]
  ages: [14, 99]
  price: [38, 70]
  involves: [exercise]
  icon: mountain-snow
  role: gear
  needs: [hands, mobility]

- id: ventilated-daypack
  name: {en: Daypack with a ventilated back, es: Mochila de día con espalda ventilada}
  about:
    en: "Carries lunch and layers on the hips and lets the back breathe."
    es: "Carga la comida y el abrigo en la cadera y deja respirar la espalda."
  search: {en: osprey hiking daypack 22l, es: mochila senderismo 22 litros ventilada}
  interests: [hiking, travel]
  ages: [14, 99]
  price: [80, 140]
  icon: backpack
  role: gear
  level: basic
  kinds: [practical]
  needs: [mobility]

- id: offline-trail-maps-year
  name: {en: A year of offline trail maps, es: Un año de mapas de rutas sin conexión}
  about:
    en: "Downloadable routes and wrong-turn alerts for places with no signal."
    es: "Rutas descargables y avisos de desvío para donde no hay cobertura."
  search: {en: alltrails gift membership, es: wikiloc premium regalo}
  interests: [hiking]
  ages: [16, 99]
  price: [25, 40]
  involves: [subscriptions, screens]
  form: digital
  icon: map
  role: join
  level: expert
  needs: [sight, mobility]

- id: junior-hydration-pack
  name: {en: Child's hydration backpack, es: Mochila de hidratación infantil}
  about:
    en: "A drinking tube and a snack pocket keep short legs going."
    es: "Un tubo para beber y un bolsillo de merienda animan a seguir andando."
  search: {en: kids hydration backpack, es: mochila hidratación infantil}
  interests: [hiking, camping, cycling]
  ages: [4, 11]
  price: [22, 38]
  icon: backpack
  role: gear
  needs: [mobility]

- id: inflatable-solar-lantern
  name: {en: Inflatable solar lantern, es: Farol solar inflable}
  about:
    en: "Packs flat, charges in the sun and lights a tent all evening."
    es: "Se guarda plano, se carga al sol e ilumina la tienda toda la velada."
  search: {en: inflatable solar camping lantern, es: farol solar inflable camping}
  interests: [camping, sustainability]
  ages: [6, 99]
  price: [17, 27]
  involves: [electronics]
  icon: sun
  role: gear
  kinds: [eco]
  needs: [sight]

- id: ferro-rod-fire-steel
  name: {en: Fire steel with tinder, es: Pedernal con yesca}
  about:
    en: "Throws hot sparks even when wet, and is more fun than matches."
    es: "Suelta chispas incluso mojado y tiene más gracia que un fósforo."
  search: {en: ferro rod fire starter kit, es: pedernal ferrocerio con yesca}
  interests: [camping]
  ages: [16, 99]
  price: [12, 22]
  involves: [tools]
  icon: flame-kindling
  role: gear
  needs: [hands]

- id: campfire-pie-iron
  name: {en: Cast iron campfire sandwich maker, es: Sandwichera de hierro para fogata}
  about:
    en: "Toasts sealed sandwiches and fruit pies right in the embers."
    es: "Tuesta sándwiches y pastelitos de fruta directamente en las brasas."
  search: {en: cast iron pie iron campfire, es: sandwichera hierro fundido fogata}
  interests: [camping]
  ages: [14, 99]
  price: [17, 27]
  involves: [kitchen]
  icon: sandwich
  role: gear
  appeal: delight
  needs: [hands]

- id: double-camping-hammock
  name: {en: Double hammock with tree straps, es: Hamaca doble con cintas}
  about:
    en: "Goes up between two trees in a minute and packs to the size of a melon."
    es: "Se cuelga entre dos árboles en un minuto y plegada abulta como un melón."
  search: {en: double camping hammock with straps, es: hamaca doble camping con correas}
  interests: [camping, hiking, nature]
  ages: [10, 99]
  price: [30, 55]
  icon: trees
  role: comfort
  needs: [mobility]

- id: backpacking-chair
  name: {en: Packable camp chair, es: Silla de camping ultraligera}
  about:
    en: "A real backrest by the fire, from a bag the size of a bottle."
    es: "Un respaldo de verdad junto al fuego, en una funda del tamaño de una botella."
  search: {en: ultralight backpacking chair, es: silla camping ultraligera plegable}
  interests: [camping, fishing]
  ages: [12, 99]
  price: [35, 65]
  icon: armchair
  role: comfort
  kinds: [practical]

- id: fast-boil-stove-system
  name: {en: Fast-boil stove system, es: Hornillo de hervido rápido}
  about:
    en: "Burner and pot in one, with hot water in about two minutes."
    es: "Quemador y olla en una pieza, con agua caliente en unos dos minutos."
  search: {en: jetboil camping stove system, es: hornillo jetboil camping}
  interests: [camping, hiking]
  ages: [18, 99]
  price: [95, 150]
  involves: [kitchen]
  icon: flame
  role: upgrade
  kinds: [practical]

- id: night-in-a-yurt
  name: {en: A night in a yurt or treehouse, es: Una noche en una yurta o cabaña en un árbol}
  about:
    en: "Stars and a campfire, with a real bed and nothing to pitch."
    es: "Estrellas y fogata, con cama de verdad y sin montar nada."
  search: {en: glamping night for two voucher, es: noche glamping para dos regalo}
  interests: [camping, nature, travel]
  ages: [18, 99]
  price: [100, 180]
  involves: [outings]
  form: experience
  icon: tent-tree
  role: outing
  appeal: delight
  kinds: [for two]
  needs: [mobility]

- id: animal-sleeping-bag
  name: {en: Animal-shaped sleeping bag, es: Saco de dormir con forma de animal}
  about:
    en: "For backyard campouts and first sleepovers."
    es: "Para acampar en el jardín y dormir por primera vez fuera de casa."
  search: {en: kids animal sleeping bag, es: saco de dormir infantil animal}
  interests: [camping]
  ages: [3, 9]
  price: [28, 48]
  icon: tent
  role: comfort
  kinds: [cosy]

- id: aluminum-fishing-pliers
  name: {en: Rustproof fishing pliers, es: Alicates de pesca inoxidables}
  about:
    en: "They cut braid and ease out hooks, with a lanyard so they stay aboard."
    es: "Cortan trenzado y sacan anzuelos, con un cordón para no perderlos."
  search: {en: aluminum fishing pliers with sheath, es: alicates de pesca aluminio con funda}
  interests: [fishing]
  ages: [14, 99]
  price: [15, 26]
  involves: [tools]
  icon: wrench
  role: gear
  level: basic
  kinds: [practical]
  needs: [hands]

- id: classic-balsa-lures
  name: {en: Classic balsa lures, es: Señuelos clásicos de balsa}
  about:
    en: "Proven wobblers for a tackle box that is always losing a few."
    es: "Peces artificiales de eficacia probada, de los que siempre se pierde alguno."
  search: {en: rapala original floating lure set, es: señuelos rapala pack}
  interests: [fishing]
  ages: [12, 99]
  price: [16, 28]
  icon: fishing-hook
  role: supply
  level: expert
  needs: [hands]

- id: digital-catch-scale
  name: {en: Digital catch scale with tape, es: Báscula de pesca con cinta métrica}
  about:
    en: "Settles exactly how big that fish was."
    es: "Zanja la discusión sobre cuánto pesaba aquel pez."
  search: {en: digital fish scale with ruler, es: báscula digital de pesca}
  interests: [fishing]
  ages: [10, 99]
  price: [12, 22]
  involves: [electronics]
  icon: scale
  role: gear
  needs: [sight]

- id: rubber-mesh-landing-net
  name: {en: Wooden landing net, es: Sacadera de madera}
  about:
    en: "Soft rubber mesh is kind to fish and doesn't snag hooks."
    es: "Su malla de goma no daña al pez ni se engancha en los anzuelos."
  search: {en: wooden landing net rubber mesh, es: sacadera madera malla de goma}
  interests: [fishing]
  ages: [12, 99]
  price: [30, 52]
  icon: fish
  role: upgrade
  level: expert
  appeal: delight
  needs: [hands]

- id: fly-tying-starter-bench
  name: {en: Fly-tying starter kit, es: Kit de montaje de moscas}
  about:
    en: "A vise, tools and feathers for the evenings between trips."
    es: "Torno, herramientas y plumas para las tardes entre salida y salida."
  search: {en: fly tying kit with vise, es: kit montaje de moscas con torno}
  interests: [fishing]
  ages: [14, 99]
  price: [42, 72]
  involves: [tools]
  icon: feather
  role: project
  needs: [sight, hands]

- id: castable-sonar
  name: {en: Castable fish finder, es: Sonda de pesca lanzable}
  about:
    en: "A floating sonar that shows depth and fish on a phone, from the bank."
    es: "Una sonda flotante que muestra fondo y peces en el teléfono desde la orilla."
  search: {en: castable wireless fish finder, es: sonda de pesca portátil lanzable}
  interests: [fishing, kayaking]
  ages: [14, 99]
  price: [80, 140]
  involves: [electronics, screens]
  icon: radar
  role: gear
  kinds: [geeky]
  needs: [sight]

- id: morning-with-fishing-guide
  name: {en: Morning with a fishing guide, es: Una mañana con guía de pesca}
  about:
    en: "New water, with someone who knows where the fish lie."
    es: "Aguas nuevas, con alguien que sabe dónde están los peces."
  search: {en: guided fishing trip gift voucher, es: jornada de pesca con guía regalo}
  interests: [fishing]
  ages: [12, 99]
  price: [110, 190]
  involves: [outings]
  form: experience
  icon: ship
  role: outing
  level: expert
  appeal: delight
  needs: [mobility]

- id: first-push-button-rod
  name: {en: First rod with a push-button reel, es: Primera caña con carrete de botón}
  about:
    en: "Short, light and hard to tangle, with a little tackle box."
    es: "Corta, ligera y difícil de enredar, con su cajita de aparejos."
  search: {en: kids fishing pole tackle box kit, es: caña de pescar infantil kit}
  interests: [fishing]
  ages: [5, 12]
  price: [20, 35]
  icon: fishing-rod
  role: gear
  level: basic
  needs: [hands]

- id: rechargeable-hand-warmers
  name: {en: Rechargeable hand warmers, es: Calentadores de manos recargables}
  about:
    en: "One for each pocket during long, still waits at dawn."
    es: "Uno para cada bolsillo en las largas esperas del amanecer."
  search: {en: rechargeable hand warmers 2 pack, es: calentadores de manos recargables}
  interests: [hunting, fishing, skiing, birdwatching]
  ages: [12, 99]
  price: [16, 28]
  involves: [electronics]
  icon: heater
  role: comfort
  kinds: [practical, cosy]

- id: pocket-field-sharpener
  name: {en: Pocket field sharpener, es: Afilador de campo de bolsillo}
  about:
    en: "Angle guides and a ceramic rod bring an edge back far from home."
    es: "Con guías de ángulo y varilla cerámica, recupera el filo lejos de casa."
  search: {en: pocket knife sharpener field, es: afilador de cuchillos de bolsillo}
  interests: [hunting, fishing, camping]
  ages: [18, 99]
  price: [13, 24]
  involves: [tools, blades]
  icon: pocket-knife
  role: gear
  kinds: [practical]
  needs: [hands]

- id: wild-game-cookbook
  name: {en: Wild game cookbook, es: Recetario de carne de caza}
  about:
    en: "Ways to use the whole animal, from venison shanks to duck legs."
    es: "Cómo aprovechar toda la pieza, del jarrete de ciervo a los muslos de pato."
  search: {en: wild game cookbook, es: libro recetas de caza}
  interests: [hunting]
  ages: [16, 99]
  price: [17, 27]
  involves: [books, meat]
  icon: book-open
  role: learn
  level: expert
  needs: [sight]

- id: night-vision-trail-camera
  name: {en: Night-vision trail camera, es: Cámara de fototrampeo}
  about:
    en: "Strapped to a tree, it shows what passes when nobody is there."
    es: "Atada a un árbol, muestra qué animales pasan cuando no hay nadie."
  search: {en: trail camera night vision, es: cámara fototrampeo visión nocturna}
  interests: [hunting, nature, animals]
  ages: [12, 99]
  price: [40, 70]
  involves: [electronics]
  icon: camera
  role: gear
  level: expert
  appeal: delight
  needs: [sight]

- id: electronic-ear-defenders
  name: {en: Electronic ear defenders, es: Protectores auditivos electrónicos}
  about:
    en: "They muffle the shot and amplify voices and rustles."
    es: "Amortiguan el disparo y amplifican voces y crujidos."
  search: {en: electronic shooting earmuffs, es: cascos electrónicos de tiro}
  interests: [hunting]
  ages: [16, 99]
  price: [40, 65]
  involves: [electronics]
  icon: headphones
  role: gear
  kinds: [practical]
  needs: [hearing]

- id: clay-shooting-lesson
  name: {en: Sporting clays with an instructor, es: Tiro al plato con instructor}
  about:
    en: "An hour of coaching to sharpen the swing before the season."
    es: "Una hora de clase para afinar la puntería antes de la temporada."
  search: {en: clay shooting lesson voucher, es: experiencia tiro al plato regalo}
  interests: [hunting]
  ages: [18, 99]
  price: [70, 120]
  involves: [outings, noise]
  form: experience
  icon: target
  role: learn
  needs: [sight, hands, mobility]

- id: climber-skin-repair-kit
  name: {en: Climber's skin repair kit, es: Kit para la piel de quien escala}
  about:
    en: "Balm, a file and finger tape for hands worn raw by the wall."
    es: "Bálsamo, lima y cinta para unas manos castigadas por la pared."
  search: {en: climbing hand balm skin care kit, es: bálsamo manos escalada kit}
  interests: [climbing]
  ages: [12, 99]
  price: [14, 24]
  involves: [cosmetics]
  icon: hand
  role: supply
  level: expert
  kinds: [practical, consumable]

- id: boar-bristle-hold-brushes
  name: {en: Boar bristle hold brushes, es: Cepillos de cerda para presas}
  about:
    en: "They lift old chalk off a hold before the next attempt."
    es: "Quitan el magnesio viejo de la presa antes del siguiente intento."
  search: {en: boar hair climbing brush set, es: cepillo escalada cerda natural}
  interests: [climbing]
  ages: [10, 99]
  price: [12, 22]
  icon: brush-cleaning
  role: gear
  appeal: dull
  needs: [mobility]

- id: monster-chalk-bag
  name: {en: Furry monster chalk bag, es: Magnesera con forma de monstruo}
  about:
    en: "A working chalk bag that is never mistaken for anyone else's."
    es: "Una magnesera práctica que nadie confundirá con la suya."
  search: {en: monster chalk bag climbing, es: magnesera monstruo escalada}
  interests: [climbing]
  ages: [6, 45]
  price: [17, 27]
  icon: ghost
  role: gear
  appeal: delight
  kinds: [funny]
  needs: [mobility]

- id: prism-belay-glasses
  name: {en: Prism belay glasses, es: Gafas de prisma para asegurar}
  about:
    en: "Watch the climber overhead without craning the neck."
    es: "Para ver a quien escala sin forzar el cuello."
  search: {en: belay glasses, es: gafas de asegurar escalada}
  interests: [climbing]
  ages: [14, 99]
  price: [25, 45]
  icon: glasses
  role: fix
  level: expert
  appeal: delight
  needs: [sight]

- id: wooden-hangboard
  name: {en: Wooden hangboard, es: Tabla multipresa de madera}
  about:
    en: "Skin-friendly edges over a doorway, for finger strength at home."
    es: "Regletas suaves sobre una puerta para entrenar los dedos en casa."
  search: {en: wooden climbing hangboard, es: tabla multipresa madera escalada}
  interests: [climbing]
  ages: [16, 99]
  price: [40, 72]
  involves: [exercise]
  icon: grip-horizontal
  role: gear
  level: expert
  needs: [hands, mobility]

- id: guided-day-on-real-rock
  name: {en: Guided day on real rock, es: Día de escalada en roca con guía}
  about:
    en: "From the gym to a crag, with ropes and know-how provided."
    es: "Del rocódromo a la pared, con cuerdas y guía incluidos."
  search: {en: outdoor rock climbing guided day voucher, es: escalada en roca con guía regalo}
  interests: [climbing, hiking]
  ages: [12, 70]
  price: [85, 150]
  involves: [outings, exercise]
  form: experience
  icon: mountain
  role: outing
  needs: [hands, mobility]

- id: tree-trunk-climbing-holds
  name: {en: Strap-on tree climbing holds, es: Presas de escalada para árbol}
  about:
    en: "Turns a sturdy trunk into a climbing wall, with no drilling."
    es: "Convierten un tronco firme en un rocódromo, sin taladrar."
  search: {en: tree climbing holds for kids, es: presas escalada árbol niños}
  interests: [climbing]
  ages: [5, 12]
  price: [28, 48]
  involves: [toys, exercise]
  icon: tree-deciduous
  role: play
  needs: [hands, mobility, space]

- id: window-bird-feeder
  name: {en: Clear window feeder, es: Comedero de ventana}
  about:
    en: "Sticks to the glass and brings small birds within arm's reach."
    es: "Se pega al cristal y acerca los pájaros a un palmo."
  search: {en: clear window bird feeder, es: comedero pájaros ventana transparente}
  interests: [birdwatching, nature, animals]
  suits: [senior]
  ages: [4, 99]
  price: [15, 26]
  icon: bird
  role: gear
  needs: [sight]

- id: waterproof-birding-notebook
  name: {en: Waterproof sightings notebook, es: Libreta impermeable de avistamientos}
  about:
    en: "Takes pencil notes in the rain and keeps a life list at the back."
    es: "Admite notas bajo la lluvia y lleva una lista de especies al final."
  search: {en: waterproof birding journal, es: cuaderno de campo aves impermeable}
  interests: [birdwatching]
  ages: [10, 99]
  price: [11, 20]
  icon: notebook-pen
  role: keepsake
  needs: [sight]

- id: cedar-nest-box
  name: {en: Cedar nest box, es: Caja nido de cedro}
  about:
    en: "Sized for small songbirds, with a side that opens for cleaning."
    es: "A la medida de aves pequeñas, con un lateral que se abre para limpiarla."
  search: {en: cedar bird nest box, es: caja nido madera pájaros}
  interests: [birdwatching, gardening]
  ages: [6, 99]
  price: [16, 28]
  icon: birdhouse
  role: gear
  needs: [space]

- id: wingspan-bird-game
  name: {en: Wingspan board game, es: Juego de mesa Wingspan}
  about:
    en: "A calm strategy game with 170 illustrated, real species."
    es: "Un juego de estrategia tranquilo con 170 especies reales ilustradas."
  search: {en: wingspan board game, es: wingspan juego de mesa}
  interests: [birdwatching, board games]
  ages: [10, 99]
  price: [45, 65]
  icon: egg
  role: play
  appeal: delight
  needs: [sight]

- id: guided-dawn-chorus-walk
  name: {en: Guided dawn chorus walk, es: Paseo guiado al amanecer entre aves}
  about:
    en: "An expert puts a name to each song as the woods wake up."
    es: "Un experto pone nombre a cada canto mientras despierta el bosque."
  search: {en: guided birdwatching tour voucher, es: ruta ornitológica guiada regalo}
  interests: [birdwatching, nature]
  ages: [10, 99]
  price: [28, 52]
  involves: [outings]
  form: experience
  icon: sunrise
  role: outing
  level: expert
  appeal: delight
  needs: [hearing, mobility]

- id: birding-binoculars-8x42
  name: {en: 8x42 waterproof binoculars, es: Prismáticos impermeables 8x42}
  about:
    en: "The bright, steady size that most birders settle on."
    es: "El formato luminoso y estable que prefiere la mayoría de aficionados."
  search: {en: 8x42 waterproof binoculars, es: prismáticos 8x42 impermeables}
  interests: [birdwatching, nature, hunting]
  ages: [12, 99]
  price: [90, 160]
  icon: binoculars
  role: gear
  level: basic
  needs: [sight]

- id: camera-bird-feeder
  name: {en: Bird feeder with a camera, es: Comedero con cámara}
  about:
    en: "Sends close-ups of each visitor to a phone and suggests the species."
    es: "Envía al teléfono primeros planos de cada visita y sugiere la especie."
  search: {en: smart bird feeder with camera, es: comedero pájaros con cámara}
  interests: [birdwatching, gardening]
  suits: [retirement]
  ages: [14, 99]
  price: [80, 150]
  involves: [electronics, screens]
  icon: camera
  role: gear
  level: expert
  appeal: delight
  needs: [sight, space]

- id: hori-hori-knife
  name: {en: Hori-hori garden knife, es: Cuchillo de jardín hori-hori}
  about:
    en: "A Japanese blade that digs, weeds and measures planting depth."
    es: "Una hoja japonesa que cava, desbroza y mide la profundidad de siembra."
  search: {en: hori hori garden knife, es: cuchillo hori hori jardín}
  interests: [gardening]
  ages: [16, 99]
  price: [18, 32]
  involves: [blades, tools]
  icon: shovel
  role: upgrade
  level: expert
  appeal: delight
  needs: [hands]

- id: heirloom-vegetable-seed-tin
  name: {en: Tin of heirloom vegetable seeds, es: Lata de semillas de variedades antiguas}
  about:
    en: "Striped tomatoes, purple carrots and other things no supermarket sells."
    es: "Tomates rayados, zanahorias moradas y otras rarezas que no hay en el súper."
  search: {en: heirloom vegetable seeds gift tin, es: semillas hortalizas variedades antiguas caja}
  interests: [gardening]
  ages: [12, 99]
  price: [15, 26]
  involves: [plants]
  icon: sprout
  role: supply
  level: expert
  needs: [space]

- id: thornproof-rose-gauntlets
  name: {en: Thornproof pruning gauntlets, es: Guantes largos antiespinas}
  about:
    en: "Elbow-length cuffs for reaching into roses and brambles."
    es: "Llegan hasta el codo para meter el brazo entre rosales y zarzas."
  search: {en: long thorn proof rose gloves, es: guantes largos para podar rosales}
  interests: [gardening, flowers]
  ages: [16, 99]
  price: [16, 28]
  involves: [clothing, leather]
  icon: rose
  role: wear
  kinds: [practical]

- id: copper-plant-labels
  name: {en: Copper plant labels, es: Etiquetas de cobre para plantas}
  about:
    en: "A pen embosses the name for good, and the metal weathers to green."
    es: "El nombre queda grabado con un bolígrafo y el metal envejece en verde."
  search: {en: copper plant labels garden, es: etiquetas de cobre para plantas}
  interests: [gardening]
  ages: [14, 99]
  price: [12, 22]
  involves: [plants]
  icon: tags
  role: upgrade
  level: expert
  appeal: delight
  needs: [hands]

- id: folding-kneeler-seat
  name: {en: Folding kneeler and seat, es: Banco y arrodillador plegable}
  about:
    en: "Pads the knees, helps with getting up and flips into a bench."
    es: "Protege las rodillas, ayuda a levantarse y, al girarlo, es un banco."
  search: {en: garden kneeler and seat, es: banco arrodillador jardín plegable}
  interests: [gardening]
  ages: [35, 99]
  price: [32, 52]
  icon: armchair
  role: fix
  kinds: [practical]
  needs: [space]

- id: swiss-bypass-pruners
  name: {en: Swiss bypass pruners, es: Tijeras de podar suizas}
  about:
    en: "Clean cuts and replaceable parts, in a pair meant to last a lifetime."
    es: "Corte limpio y piezas recambiables, en unas tijeras para toda la vida."
  search: {en: felco 2 pruning shears, es: tijeras de podar felco 2}
  interests: [gardening, flowers]
  ages: [16, 99]
  price: [48, 68]
  involves: [tools, blades]
  icon: scissors
  role: upgrade
  level: expert
  needs: [hands]

- id: long-reach-steel-watering-can
  name: {en: Long-spout steel watering can, es: Regadera de acero de caño largo}
  about:
    en: "Balanced when full, with a brass rose gentle enough for seedlings."
    es: "Equilibrada cuando va llena, con una roseta de latón que no daña los brotes."
  search: {en: haws galvanized watering can, es: regadera acero galvanizado roseta latón}
  interests: [gardening]
  ages: [18, 99]
  price: [80, 150]
  involves: [plants]
  icon: droplets
  role: upgrade
  level: expert
  kinds: [luxury]
  needs: [mobility, space]

- id: botanic-garden-membership
  name: {en: Botanic garden membership, es: Abono anual a un jardín botánico}
  about:
    en: "A year of visits to borrow ideas from each season."
    es: "Un año de visitas para tomar ideas en cada estación."
  search: {en: botanical garden gift membership, es: abono anual jardín botánico}
  interests: [gardening, flowers, houseplants, nature]
  suits: [retirement]
  ages: [16, 99]
  price: [55, 95]
  involves: [outings, subscriptions]
  form: experience
  icon: trees
  role: join
  level: expert

- id: child-size-garden-tools
  name: {en: Child-size garden tools, es: Herramientas de jardín infantiles}
  about:
    en: "A real trowel, rake and watering can in a bag of their own."
    es: "Pala, rastrillo y regadera de verdad, en su propia bolsa."
  search: {en: kids gardening tool set, es: herramientas jardinería niños}
  interests: [gardening]
  ages: [3, 9]
  price: [16, 28]
  involves: [toys, mess, plants]
  icon: shovel
  role: gear
  level: basic
  needs: [mobility]

- id: root-viewer-planter
  name: {en: See-through root planter, es: Maceta transparente para ver raíces}
  about:
    en: "Shows carrots and radishes growing under the soil."
    es: "Deja ver cómo crecen zanahorias y rábanos bajo la tierra."
  search: {en: root viewer kit kids, es: kit observar raíces niños}
  interests: [gardening, science, nature]
  ages: [4, 10]
  price: [13, 23]
  involves: [toys, plants, mess]
  icon: carrot
  role: project
  kinds: [educational]
  needs: [sight]

- id: glass-propagation-station
  name: {en: Glass propagation station, es: Soporte de vidrio para esquejes}
  about:
    en: "Cuttings take root in plain view, in a row of little vases."
    es: "Los esquejes echan raíces a la vista, en una fila de jarroncitos."
  search: {en: plant propagation station glass, es: estación de propagación esquejes vidrio}
  interests: [houseplants, home decor]
  ages: [12, 99]
  price: [14, 24]
  involves: [plants, decor]
  icon: test-tubes
  role: display
  needs: [sight]

- id: brass-plant-mister
  name: {en: Brass plant mister, es: Pulverizador de latón}
  about:
    en: "A fine spray for ferns, and handsome enough to leave on the shelf."
    es: "Una bruma fina para los helechos, y tan bonito que se deja a la vista."
  search: {en: brass plant mister, es: pulverizador plantas latón}
  interests: [houseplants]
  ages: [14, 99]
  price: [15, 27]
  involves: [plants, decor]
  icon: spray-can
  role: upgrade

- id: glass-watering-globes
  name: {en: Blown glass watering globes, es: Globos de riego de vidrio}
  about:
    en: "They drip-feed thirsty pots during a week away."
    es: "Riegan poco a poco las macetas durante una semana fuera."
  search: {en: glass plant watering globes, es: globos de riego vidrio plantas}
  interests: [houseplants]
  ages: [14, 99]
  price: [13, 24]
  involves: [plants]
  icon: droplet
  role: fix
  kinds: [practical]

- id: closed-moss-terrarium-kit
  name: {en: Closed terrarium kit, es: Kit de terrario cerrado}
  about:
    en: "A small, humid forest in a jar that mostly waters itself."
    es: "Un pequeño bosque húmedo en un frasco, que casi se riega solo."
  search: {en: closed terrarium kit with plants, es: kit terrario cerrado con plantas}
  interests: [houseplants, nature]
  ages: [10, 99]
  price: [32, 58]
  involves: [plants, decor, mess]
  icon: leaf
  role: project
  needs: [sight, hands]

- id: kokedama-workshop
  name: {en: Kokedama workshop, es: Taller de kokedamas}
  about:
    en: "Wrap a plant's roots in a moss ball and take it home to hang."
    es: "Envolver las raíces de una planta en musgo y llevársela a casa."
  search: {en: kokedama workshop voucher, es: taller de kokedama regalo}
  interests: [houseplants, crafts]
  ages: [14, 99]
  price: [38, 65]
  involves: [plants, outings]
  form: experience
  icon: sprout
  role: learn
  appeal: delight
  needs: [hands]

- id: trained-ficus-bonsai
  name: {en: Trained ficus bonsai, es: Bonsái de ficus formado}
  about:
    en: "A forgiving indoor tree, already years in the shaping."
    es: "Un árbol de interior resistente, con años de formación a sus espaldas."
  search: {en: live ficus bonsai tree, es: bonsái ficus 10 años}
  interests: [houseplants, gardening]
  ages: [16, 99]
  price: [55, 100]
  involves: [plants, decor]
  icon: tree-deciduous
  role: display
  level: expert
  appeal: delight
  needs: [hands]

- id: wooden-flower-press
  name: {en: Wooden flower press, es: Prensa de flores de madera}
  about:
    en: "Keeps petals from a walk or a wedding flat and bright for framing."
    es: "Conserva los pétalos de un paseo o una boda para enmarcarlos."
  search: {en: wooden flower press kit, es: prensa de flores madera}
  interests: [flowers, nature, crafts]
  ages: [6, 99]
  price: [15, 27]
  involves: [plants]
  icon: flower
  role: keepsake
  appeal: delight
  needs: [hands]

- id: ikebana-kenzan-bowl
  name: {en: Ikebana bowl with pin frog, es: Cuenco de ikebana con kenzan}
  about:
    en: "Makes three stems look like a considered arrangement."
    es: "Con solo tres tallos se logra un arreglo con intención."
  search: {en: ikebana vase with kenzan, es: jarrón ikebana con kenzan}
  interests: [flowers, home decor]
  ages: [16, 99]
  price: [16, 28]
  involves: [decor, plants]
  icon: flower-2
  role: gear
  level: expert
  appeal: delight

- id: cutting-garden-seeds
  name: {en: Seeds for a cutting garden, es: Semillas de flores de corte}
  about:
    en: "Cosmos, zinnias and sweet peas for a summer of homegrown bouquets."
    es: "Cosmos, zinnias y guisantes de olor para un verano de ramos propios."
  search: {en: cut flower garden seed collection, es: semillas flores de corte surtido}
  interests: [flowers, gardening]
  ages: [8, 99]
  price: [12, 22]
  involves: [plants]
  icon: sprout
  role: supply
  needs: [space]

- id: ceramic-bud-vase-cluster
  name: {en: Cluster of ceramic bud vases, es: Conjunto de jarroncitos de cerámica}
  about:
    en: "Spreads one bunch of flowers along a whole table."
    es: "Reparte un solo ramo a lo largo de toda la mesa."
  search: {en: handmade ceramic bud vase set, es: set jarrones pequeños cerámica}
  interests: [flowers, home decor]
  ages: [18, 99]
  price: [26, 44]
  involves: [decor]
  icon: amphora
  role: display

- id: potted-moth-orchid
  name: {en: Moth orchid in a ceramic pot, es: Orquídea en maceta de cerámica}
  about:
    en: "Blooms for months on a little water a week."
    es: "Florece durante meses con un poco de agua a la semana."
  search: {en: live phalaenopsis orchid ceramic pot, es: orquídea phalaenopsis con maceta}
  interests: [flowers, houseplants]
  ages: [18, 99]
  price: [32, 56]
  involves: [plants, decor]
  icon: flower-2
  role: display
  needs: [sight]

- id: hand-tied-bouquet-workshop
  name: {en: Hand-tied bouquet workshop, es: Taller de ramos de temporada}
  about:
    en: "A florist teaches the spiral technique with an armful of seasonal stems."
    es: "Una florista enseña la técnica en espiral con flores de temporada."
  search: {en: flower arranging workshop voucher, es: taller de arreglos florales regalo}
  interests: [flowers]
  ages: [14, 99]
  price: [65, 115]
  involves: [outings, plants, scent]
  form: experience
  icon: rose
  role: learn
  needs: [hands]

- id: j-hook-hive-tool-grip
  name: {en: J-hook hive tool and frame grip, es: Palanca y pinza para cuadros}
  about:
    en: "Lifts sticky frames smoothly, which keeps the colony calm."
    es: "Levantan con suavidad los cuadros pegados, sin alterar a la colonia."
  search: {en: j hook hive tool frame grip, es: palanca apicultura pinza cuadros}
  interests: [beekeeping]
  ages: [16, 99]
  price: [14, 24]
  involves: [tools]
  icon: wrench
  role: gear
  kinds: [practical]
  needs: [hands]

- id: honeybee-democracy-seeley
  name: {en: Thomas Seeley on how bees decide, es: Libro sobre la vida de la colmena}
  about:
    en: "Honeybee Democracy tells how a swarm debates and picks its new home."
    es: "Cómo se comunican las abejas y cómo elige un enjambre su nuevo hogar."
  search: {en: honeybee democracy seeley, es: libro comportamiento de las abejas}
  interests: [beekeeping, insects]
  ages: [16, 99]
  price: [17, 27]
  involves: [books]
  icon: book-open
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: pollinator-seed-balls
  name: {en: Wildflower seed balls for bees, es: Bombas de semillas para abejas}
  about:
    en: "Scatter them on bare ground for a patch of summer forage."
    es: "Se esparcen en la tierra y dan flores melíferas en verano."
  search: {en: bee wildflower seed balls, es: bombas de semillas flores melíferas}
  interests: [beekeeping, gardening, flowers, sustainability]
  ages: [5, 99]
  price: [10, 18]
  involves: [plants]
  icon: flower
  role: supply
  kinds: [eco]
  needs: [space]

- id: varietal-honey-flight
  name: {en: Flight of single-flower honeys, es: Cata de mieles monoflorales}
  about:
    en: "From pale acacia to dark buckwheat, to compare with the home harvest."
    es: "De la acacia clara al castaño oscuro, para comparar con la cosecha propia."
  search: {en: raw honey tasting gift set, es: estuche degustación mieles}
  interests: [beekeeping, fine dining, tea]
  ages: [8, 99]
  price: [26, 46]
  involves: [food, sweets]
  icon: hexagon
  role: treat
  level: expert
  kinds: [consumable]

- id: personalized-honey-jar-labels
  name: {en: Personalized honey labels and stamp, es: Etiquetas y sello para su miel}
  about:
    en: "Gives this year's jars the apiary's own name."
    es: "Ponen el nombre de su colmenar a los tarros de este año."
  search: {en: personalized honey jar labels stamp, es: etiquetas personalizadas miel sello}
  interests: [beekeeping]
  ages: [18, 99]
  price: [24, 40]
  icon: stamp
  role: keepsake
  level: expert
  appeal: delight
  kinds: [personal]

- id: ventilated-bee-jacket
  name: {en: Ventilated beekeeping jacket, es: Chaqueta de apicultor ventilada}
  about:
    en: "Three mesh layers keep stings out and let the breeze in."
    es: "Tres capas de malla frenan los aguijones y dejan pasar el aire."
  search: {en: ventilated beekeeping jacket with veil, es: chaqueta apicultor ventilada con careta}
  interests: [beekeeping]
  ages: [16, 99]
  price: [65, 120]
  involves: [clothing]
  icon: shield
  role: wear
  kinds: [practical]
  needs: [mobility]

- id: mushroom-knife-with-brush
  name: {en: Mushroom knife with brush, es: Navaja setera con cepillo}
  about:
    en: "A curved blade to cut, and bristles to clean each find on the spot."
    es: "Hoja curva para cortar y cerdas para limpiar cada seta al momento."
  search: {en: mushroom knife with brush, es: navaja setas con cepillo}
  interests: [foraging]
  ages: [18, 99]
  price: [16, 28]
  involves: [blades, tools]
  icon: pocket-knife
  role: gear
  appeal: delight
  needs: [hands]

- id: waxed-foraging-pouch
  name: {en: Fold-out foraging pouch, es: Bolsa plegable de recolección}
  about:
    en: "Rides flat on a belt until the blackberries appear."
    es: "Va plegada en el cinturón hasta que aparecen las moras."
  search: {en: waxed canvas foraging pouch, es: bolsa recolección lona cinturón}
  interests: [foraging, hiking]
  ages: [10, 99]
  price: [13, 24]
  involves: [leather]
  icon: shopping-bag
  role: gear
  kinds: [practical]
  needs: [mobility]

- id: entangled-life-sheldrake
  name: {en: 'Entangled Life, by Merlin Sheldrake', es: 'La red oculta de la vida, de Merlin Sheldrake'}
  about:
    en: "How fungi connect forests and shape the living world."
    es: "Cómo los hongos conectan los bosques y dan forma al mundo vivo."
  search: {en: entangled life sheldrake, es: la red oculta de la vida sheldrake}
  interests: [foraging, nature, science]
  ages: [16, 99]
  price: [14, 24]
  involves: [books]
  icon: book-open
  role: read
  needs: [sight]

- id: oyster-mushroom-grow-box
  name: {en: Oyster mushroom grow box, es: Caja de cultivo de setas ostra}
  about:
    en: "A crop on the kitchen counter within two weeks, whatever the season."
    es: "Una cosecha en la cocina en dos semanas, sea cual sea la estación."
  search: {en: oyster mushroom grow kit, es: kit cultivo setas ostra}
  interests: [foraging, gardening, plant-based cooking]
  ages: [8, 99]
  price: [24, 38]
  involves: [food, plants]
  icon: sprout
  role: project
  kinds: [quirky]

- id: willow-gathering-basket
  name: {en: Willow gathering basket, es: Cesta de mimbre para setas}
  about:
    en: "Keeps finds unbruised and lets spores fall along the way."
    es: "Protege lo recogido y deja caer las esporas por el camino."
  search: {en: willow foraging basket, es: cesta mimbre para setas}
  interests: [foraging, gardening]
  ages: [12, 99]
  price: [30, 52]
  icon: shopping-basket
  role: upgrade
  level: expert
  kinds: [handmade]
  needs: [mobility]

- id: wild-food-walk-expert
  name: {en: Wild food walk with an expert, es: Salida al campo con un micólogo}
  about:
    en: "Learn what is edible nearby and which lookalikes to leave alone."
    es: "Aprender qué se come en la zona y con qué no hay que confundirlo."
  search: {en: foraging course gift voucher, es: salida micológica guiada regalo}
  interests: [foraging, nature]
  ages: [14, 99]
  price: [55, 95]
  involves: [outings, food]
  form: experience
  icon: trees
  role: learn
  appeal: delight
  needs: [sight, mobility]

- id: botanist-hand-lens
  name: {en: Botanist's 10x hand lens, es: Lupa de botánico de 10 aumentos}
  about:
    en: "Turns moss, lichen and feathers into landscapes."
    es: "Convierte el musgo, los líquenes y las plumas en paisajes."
  search: {en: 10x hand lens loupe botany, es: lupa botánica 10x}
  interests: [nature, insects, rocks and fossils]
  ages: [8, 99]
  price: [11, 20]
  icon: search
  role: gear
  level: expert
  appeal: delight
  needs: [sight]

- id: hidden-life-of-trees
  name: {en: The Hidden Life of Trees, es: La vida secreta de los árboles}
  about:
    en: "A forester's account that changes every later walk in the woods."
    es: "El relato de un guardabosques que cambia cualquier paseo por el bosque."
  search: {en: hidden life of trees wohlleben, es: la vida secreta de los árboles wohlleben}
  interests: [nature, gardening, sustainability]
  ages: [14, 99]
  price: [13, 22]
  involves: [books]
  icon: tree-pine
  role: read
  needs: [sight]

- id: cyanotype-sun-print-paper
  name: {en: Sun print paper, es: Papel de cianotipia}
  about:
    en: "Leaves and ferns leave white shadows on deep blue, using only sun and water."
    es: "Hojas y helechos dejan su silueta sobre azul, solo con sol y agua."
  search: {en: cyanotype sun print paper kit, es: papel cianotipia kit solar}
  interests: [nature, crafts, photography]
  ages: [6, 99]
  price: [11, 20]
  involves: [mess]
  icon: sun
  role: project
  appeal: delight
  needs: [sight]

- id: nature-scavenger-cards
  name: {en: Outdoor scavenger hunt cards, es: Cartas de búsqueda en la naturaleza}
  about:
    en: "Find something fuzzy, something round and something that flies."
    es: "Hay que encontrar algo suave, algo redondo y algo que vuele."
  search: {en: nature scavenger hunt cards kids, es: juego búsqueda del tesoro naturaleza niños}
  interests: [nature, hiking, camping]
  ages: [3, 9]
  price: [10, 18]
  involves: [toys]
  icon: leaf
  role: play
  kinds: [educational]
  needs: [sight, mobility]

- id: young-explorer-field-kit
  name: {en: Young explorer's field kit, es: Equipo de pequeño explorador}
  about:
    en: "Rubber binoculars, a compass and a magnifier for backyard expeditions."
    es: "Prismáticos de goma, brújula y lupa para expediciones por el parque."
  search: {en: kids explorer kit binoculars compass, es: kit explorador niños prismáticos brújula}
  interests: [nature, birdwatching, hiking, camping, insects]
  ages: [4, 10]
  price: [18, 32]
  involves: [toys]
  icon: compass
  role: gear
  kinds: [educational]
  needs: [sight, mobility]

- id: waterproof-picnic-blanket
  name: {en: Roll-up waterproof picnic blanket, es: Manta de pícnic impermeable}
  about:
    en: "A dry place to sit in any meadow, with a carrying strap."
    es: "Un sitio seco donde sentarse en cualquier prado, con asa para llevarla."
  search: {en: waterproof picnic blanket with strap, es: manta picnic impermeable con asa}
  interests: [nature, beach, camping]
  suits: [anyone]
  ages: [14, 99]
  price: [28, 50]
  icon: trees
  role: gear
  kinds: [practical]

- id: national-parks-pass
  name: {en: Annual pass to parks and reserves, es: Pase anual a parques naturales}
  about:
    en: "A year of reasons to get out for the day."
    es: "Un año de excusas para pasar el día al aire libre."
  search: {en: national parks annual pass, es: pase anual parques naturales}
  interests: [nature, hiking, camping]
  ages: [16, 99]
  price: [70, 90]
  involves: [outings]
  form: experience
  icon: ticket
  role: join
  needs: [mobility]

- id: turkish-cotton-beach-towel
  name: {en: Flat-woven Turkish towel, es: Toalla turca de algodón}
  about:
    en: "Sheds sand, dries fast and folds as small as a T-shirt."
    es: "No retiene arena, seca rápido y plegada ocupa como una camiseta."
  search: {en: turkish cotton beach towel, es: toalla fouta algodón playa}
  interests: [beach, swimming, travel]
  ages: [12, 99]
  price: [16, 28]
  icon: parasol
  role: upgrade
  kinds: [practical]

- id: wooden-beach-paddles
  name: {en: Wooden beach paddles, es: Palas de playa de madera}
  about:
    en: "A rally at the water's edge, with no net and no score."
    es: "Para pelotear en la orilla, sin red ni marcador."
  search: {en: wooden beach paddle ball set, es: palas de playa madera}
  interests: [beach]
  ages: [6, 75]
  price: [15, 27]
  involves: [exercise]
  icon: volleyball
  role: play
  kinds: [for two]
  needs: [sight, mobility]

- id: architect-sand-molds
  name: {en: Sandcastle builder's tools, es: Moldes y herramientas para castillos de arena}
  about:
    en: "Brick molds, towers and carving tools for a castle that draws a crowd."
    es: "Moldes de ladrillos y torres para un castillo que atraiga miradas."
  search: {en: sand castle building kit, es: kit moldes castillos de arena}
  interests: [beach]
  ages: [3, 11]
  price: [14, 26]
  involves: [toys, mess]
  icon: castle
  role: play

- id: cooler-backpack
  name: {en: Leakproof cooler backpack, es: Mochila térmica}
  about:
    en: "Keeps lunch cold and hands free on the walk over the dunes."
    es: "Mantiene fría la comida y deja las manos libres al cruzar las dunas."
  search: {en: insulated cooler backpack, es: mochila nevera térmica}
  interests: [beach, camping, fishing]
  ages: [16, 99]
  price: [32, 55]
  icon: backpack
  role: gear
  kinds: [practical]

- id: backpack-beach-chair
  name: {en: Reclining backpack beach chair, es: Silla de playa reclinable tipo mochila}
  about:
    en: "Carried on the shoulders, it lies back for reading or dozing."
    es: "Se lleva a la espalda y se reclina para leer o dormitar."
  search: {en: backpack beach chair reclining, es: silla playa reclinable mochila}
  interests: [beach]
  ages: [16, 99]
  price: [42, 72]
  icon: armchair
  role: comfort
  kinds: [practical]

- id: stretch-beach-canopy
  name: {en: Stretch fabric beach canopy, es: Toldo de playa elástico}
  about:
    en: "Shade for a whole family, held down by bags of sand."
    es: "Sombra para toda la familia, sujeta con bolsas de arena."
  search: {en: beach sun shade canopy sandbag, es: toldo playa lycra con sacos de arena}
  interests: [beach]
  ages: [18, 99]
  price: [70, 125]
  icon: tent
  role: fix
  level: expert
  appeal: delight
  kinds: [practical]
  needs: [space]

- id: marlinspike-rigging-knife
  name: {en: Rigging knife with marlinspike, es: Navaja náutica con pasador}
  about:
    en: "Cuts line, opens shackles and loosens knots that have jammed."
    es: "Corta cabos, abre grilletes y afloja nudos azocados."
  search: {en: sailing rigging knife marlinspike, es: navaja náutica con pasador}
  interests: [sailing]
  ages: [18, 99]
  price: [16, 28]
  involves: [blades, tools]
  icon: pocket-knife
  role: gear
  needs: [hands]

- id: sailors-knot-practice-kit
  name: {en: Knot practice kit, es: Kit para practicar nudos}
  about:
    en: "Two ropes, a cleat and cards for mastering the bowline at home."
    es: "Dos cabos, una cornamusa y fichas para dominar el as de guía en casa."
  search: {en: nautical knot tying kit, es: kit nudos marineros}
  interests: [sailing, camping]
  ages: [8, 99]
  price: [13, 24]
  icon: cable
  role: learn
  level: basic
  needs: [hands]

- id: slocum-sailing-alone
  name: {en: Sailing Alone Around the World, es: Navegando en solitario alrededor del mundo}
  about:
    en: "Joshua Slocum's dry, charming account of the first solo circumnavigation."
    es: "Joshua Slocum cuenta con humor la primera vuelta al mundo en solitario."
  search: {en: sailing alone around the world slocum, es: joshua slocum navegando en solitario}
  interests: [sailing]
  ages: [14, 99]
  price: [10, 20]
  involves: [books]
  icon: book-text
  role: read
  needs: [sight]

- id: recycled-sailcloth-bag
  name: {en: Bag sewn from a retired sail, es: Bolsa de vela reciclada}
  about:
    en: "Tough, water-shedding cloth that has already seen some miles."
    es: "Un tejido resistente al agua que ya lleva sus millas encima."
  search: {en: recycled sailcloth bag, es: bolsa de vela reciclada}
  interests: [sailing, beach, sustainability]
  ages: [16, 99]
  price: [40, 74]
  icon: sailboat
  role: wear
  level: expert
  appeal: delight
  kinds: [handmade, eco]

- id: brass-ships-barometer
  name: {en: Brass ship's barometer, es: Barómetro náutico de latón}
  about:
    en: "A tap on the glass each morning tells what weather is coming."
    es: "Un golpecito al cristal cada mañana anuncia el tiempo que viene."
  search: {en: brass nautical barometer, es: barómetro náutico latón}
  interests: [sailing]
  ages: [20, 99]
  price: [42, 72]
  involves: [decor]
  icon: gauge
  role: display
  level: expert
  kinds: [luxury]
  needs: [sight]

- id: sunset-sail-for-two
  name: {en: Sunset sail for two, es: Salida en velero al atardecer para dos}
  about:
    en: "A couple of hours under canvas, with a turn at the helm."
    es: "Un par de horas a vela, con turno al timón."
  search: {en: sunset sailing trip for two voucher, es: paseo en velero atardecer para dos}
  interests: [sailing, beach]
  suits: [romantic]
  ages: [14, 99]
  price: [90, 160]
  involves: [outings]
  form: experience
  icon: sunset
  role: outing
  level: basic
  kinds: [for two]

- id: roll-top-dry-bag
  name: {en: Roll-top dry bag, es: Bolsa estanca enrollable}
  about:
    en: "Keeps a sweater and sandwiches dry through splashes and spills."
    es: "Mantiene secos el abrigo y la comida pese a las salpicaduras."
  search: {en: roll top dry bag 20l, es: bolsa estanca 20 litros}
  interests: [kayaking, sailing, fishing, diving]
  ages: [10, 99]
  price: [15, 26]
  icon: package
  role: gear
  level: basic
  kinds: [practical]

- id: floating-phone-pouch
  name: {en: Floating phone pouch, es: Funda flotante para el teléfono}
  about:
    en: "Takes photos through the window and bobs up if dropped."
    es: "Permite hacer fotos y sale a flote si se cae."
  search: {en: floating waterproof phone pouch, es: funda impermeable flotante móvil}
  interests: [kayaking, beach, sailing]
  ages: [12, 99]
  price: [11, 20]
  icon: smartphone
  role: fix
  appeal: dull
  kinds: [practical]

- id: neoprene-paddling-gloves
  name: {en: Padded paddling gloves, es: Guantes acolchados para remar}
  about:
    en: "No blisters after a long day on the water."
    es: "Evitan ampollas tras un largo día de remo."
  search: {en: kayak paddling gloves, es: guantes kayak neopreno}
  interests: [kayaking, sailing]
  ages: [12, 99]
  price: [15, 26]
  involves: [clothing]
  icon: hand
  role: wear
  kinds: [practical]

- id: gel-kayak-seat-pad
  name: {en: Gel kayak seat pad, es: Cojín de gel para kayak}
  about:
    en: "Adds an hour or two to how long a hard seat is bearable."
    es: "Alarga un par de horas lo que se aguanta en un asiento duro."
  search: {en: gel kayak seat cushion, es: cojín gel asiento kayak}
  interests: [kayaking]
  ages: [16, 99]
  price: [26, 44]
  icon: kayak
  role: comfort
  kinds: [practical]

- id: moonlight-paddle-tour
  name: {en: Guided moonlight paddle, es: Travesía en kayak a la luz de la luna}
  about:
    en: "Flat, quiet water after dark, with a guide and lights."
    es: "Agua quieta y silencio al anochecer, con guía y luces."
  search: {en: night kayak tour voucher, es: ruta kayak nocturna regalo}
  interests: [kayaking, nature]
  ages: [12, 75]
  price: [42, 72]
  involves: [outings, exercise]
  form: experience
  icon: moon-star
  role: outing
  level: expert
  appeal: delight
  needs: [hands, mobility]

- id: carbon-shaft-kayak-paddle
  name: {en: Carbon-shaft paddle, es: Pala de kayak con pértiga de carbono}
  about:
    en: "Less weight to lift on each of a few thousand strokes."
    es: "Menos peso que levantar en cada una de miles de paladas."
  search: {en: carbon fiber kayak paddle, es: pala kayak carbono}
  interests: [kayaking]
  ages: [14, 99]
  price: [80, 145]
  involves: [exercise]
  icon: waves-horizontal
  role: upgrade
  level: expert
  needs: [hands, mobility, space]

- id: surf-wax-comb-bundle
  name: {en: Surf wax and comb bundle, es: Parafinas con peine}
  about:
    en: "A season of grip, and a comb to rough it up or strip it off."
    es: "Agarre para toda la temporada y un peine para rasparla o quitarla."
  search: {en: surf wax pack with comb, es: pack parafina surf con peine}
  interests: [surfing]
  ages: [10, 99]
  price: [12, 22]
  involves: [scent]
  icon: waves-horizontal
  role: supply
  level: basic
  appeal: dull

- id: barbarian-days-finnegan
  name: {en: 'Barbarian Days, by William Finnegan', es: 'Años salvajes, de William Finnegan'}
  about:
    en: "The Pulitzer-winning memoir of a life spent chasing waves."
    es: "Las memorias, premio Pulitzer, de una vida tras las olas."
  search: {en: barbarian days finnegan, es: años salvajes william finnegan}
  interests: [surfing]
  ages: [16, 99]
  price: [13, 24]
  involves: [books]
  icon: book-text
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: wetsuit-changing-mat
  name: {en: Wetsuit changing mat, es: Alfombrilla cambiador para neopreno}
  about:
    en: "Stand on it to change, then pull the cord to bag the wet suit."
    es: "Sirve para cambiarse encima y se cierra con el traje mojado dentro."
  search: {en: wetsuit changing mat bag, es: cambiador neopreno bolsa alfombrilla}
  interests: [surfing, diving, kayaking]
  ages: [12, 99]
  price: [15, 27]
  icon: circle-dot
  role: fix
  kinds: [practical]

- id: hooded-changing-poncho
  name: {en: Hooded changing poncho, es: Poncho cambiador de surf}
  about:
    en: "A warm, private changing room for windy parking lots."
    es: "Un vestuario cálido y discreto para cambiarse junto a la playa."
  search: {en: surf changing poncho towel, es: poncho surf toalla}
  interests: [surfing, swimming, beach, diving]
  ages: [8, 99]
  price: [30, 52]
  involves: [clothing]
  icon: shirt
  role: wear
  appeal: delight
  kinds: [cosy]

- id: surf-key-lockbox
  name: {en: Combination lockbox for car keys, es: Candado guardallaves para surfistas}
  about:
    en: "Leaves the car key locked up ashore instead of under a rock."
    es: "Deja la llave del auto a buen recaudo y no debajo de una piedra."
  search: {en: surf key lock box, es: candado guarda llaves surf}
  interests: [surfing, kayaking, diving]
  ages: [18, 99]
  price: [26, 44]
  icon: key-round
  role: fix
  kinds: [practical]

- id: cork-roller-balance-board
  name: {en: Balance board with cork roller, es: Tabla de equilibrio con rodillo de corcho}
  about:
    en: "Keeps the legs tuned on days with no swell."
    es: "Mantiene las piernas a punto los días sin olas."
  search: {en: wooden balance board roller surf, es: tabla equilibrio madera rodillo}
  interests: [surfing, skateboarding, skiing]
  ages: [10, 60]
  price: [70, 130]
  involves: [exercise]
  icon: activity
  role: gear
  needs: [mobility, space]

- id: video-surf-coaching
  name: {en: Surf session with video coaching, es: Sesión de surf con videocorrección}
  about:
    en: "A coach films each wave and shows what to change."
    es: "Un entrenador graba cada ola y enseña qué corregir."
  search: {en: private surf lesson voucher, es: clase de surf particular regalo}
  interests: [surfing]
  ages: [10, 65]
  price: [65, 115]
  involves: [outings, exercise]
  form: experience
  icon: video
  role: learn
  level: expert
  appeal: delight
  needs: [mobility]

- id: neoprene-mask-strap
  name: {en: Neoprene mask strap cover, es: Funda de neopreno para la tira de la máscara}
  about:
    en: "Stops the strap pulling hair and makes a mask easy to spot on the boat."
    es: "Evita tirones de pelo y ayuda a reconocer la máscara en el barco."
  search: {en: neoprene dive mask strap cover, es: funda tira máscara buceo neopreno}
  interests: [diving]
  ages: [10, 99]
  price: [10, 18]
  icon: rectangle-goggles
  role: fix
  appeal: dull
  kinds: [practical]

- id: waterproof-dive-log
  name: {en: Waterproof dive log, es: Diario de buceo impermeable}
  about:
    en: "Depths, buddies and sightings, written down while still dripping."
    es: "Profundidad, compañeros y avistamientos, anotados nada más salir."
  search: {en: waterproof scuba dive log book, es: diario de buceo logbook}
  interests: [diving]
  ages: [10, 99]
  price: [14, 26]
  icon: notebook-pen
  role: keepsake
  needs: [sight]

- id: reef-fish-id-cards
  name: {en: Submersible reef fish cards, es: Fichas sumergibles de peces}
  about:
    en: "Puts a name to the fish while it is still in view."
    es: "Para poner nombre al pez mientras aún está a la vista."
  search: {en: waterproof reef fish identification card, es: guía sumergible identificación peces}
  interests: [diving, sea life]
  ages: [8, 99]
  price: [10, 20]
  icon: fish
  role: gear
  kinds: [educational]
  needs: [sight]

- id: compact-dive-torch
  name: {en: Compact dive light, es: Linterna de buceo compacta}
  about:
    en: "Brings back the reds and oranges that vanish at depth."
    es: "Devuelve los rojos y naranjas que se pierden con la profundidad."
  search: {en: scuba dive light rechargeable, es: linterna de buceo recargable}
  interests: [diving]
  ages: [14, 99]
  price: [36, 65]
  involves: [electronics]
  icon: flashlight
  role: gear
  needs: [sight, mobility]

- id: mesh-dive-duffel
  name: {en: Mesh gear duffel, es: Bolsa de malla para el equipo}
  about:
    en: "Fins and wetsuit can be rinsed and dried without unpacking."
    es: "Aletas y traje se enjuagan y se secan sin sacarlos."
  search: {en: mesh dive duffel bag, es: bolsa malla equipo buceo}
  interests: [diving]
  ages: [14, 99]
  price: [28, 48]
  icon: luggage
  role: gear
  kinds: [practical]

- id: freediving-taster
  name: {en: Introduction to freediving, es: Iniciación a la apnea}
  about:
    en: "An instructor teaches the breathing behind a calm descent with no tank."
    es: "Un instructor enseña a respirar para descender con calma y sin botella."
  search: {en: freediving intro course voucher, es: curso iniciación apnea regalo}
  interests: [diving, swimming]
  ages: [18, 65]
  price: [90, 160]
  involves: [outings, exercise]
  form: experience
  icon: waves-arrow-down
  role: learn
  level: expert
  appeal: delight
  needs: [mobility]

- id: merino-neck-gaiter
  name: {en: Merino neck gaiter, es: Cuello de lana merino}
  about:
    en: "Seals the gap between jacket and goggles on a cold chairlift."
    es: "Tapa el hueco entre la chaqueta y las gafas en el telesilla."
  search: {en: merino wool neck gaiter, es: braga cuello lana merino}
  interests: [skiing, hiking]
  ages: [8, 99]
  price: [16, 28]
  involves: [clothing, wool]
  icon: wind
  role: wear
  kinds: [practical, cosy]

- id: portable-boot-dryers
  name: {en: Portable boot dryers, es: Secadores de botas portátiles}
  about:
    en: "Warm, dry boots every morning of the trip."
    es: "Botas secas y templadas cada mañana del viaje."
  search: {en: portable ski boot dryer, es: secador botas esquí portátil}
  interests: [skiing]
  ages: [12, 99]
  price: [16, 28]
  involves: [electronics]
  icon: heater
  role: fix
  level: expert
  kinds: [practical]

- id: goggle-lens-cover
  name: {en: Stretch goggle cover, es: Funda elástica para gafas de nieve}
  about:
    en: "Guards the lens from scratches while it stays on the helmet."
    es: "Protege la lente de arañazos sin quitarla del casco."
  search: {en: ski goggle cover, es: funda protectora gafas esquí}
  interests: [skiing]
  ages: [6, 99]
  price: [11, 20]
  icon: rectangle-goggles
  role: fix
  appeal: dull
  kinds: [practical]

- id: ski-wax-tuning-kit
  name: {en: Hot wax and edge kit, es: Kit de encerado y cantos}
  about:
    en: "An iron, wax and a file for fast bases without the shop's wait."
    es: "Plancha, cera y lima para poner a punto las tablas en casa."
  search: {en: ski snowboard wax tuning kit iron, es: kit encerado esquí snowboard plancha}
  interests: [skiing]
  ages: [16, 99]
  price: [42, 72]
  involves: [tools, mess, electronics]
  icon: toolbox
  role: gear
  level: expert
  needs: [hands]

- id: favorite-resort-trail-map
  name: {en: Trail map print of a favorite resort, es: Lámina de las pistas de su estación favorita}
  about:
    en: "Every run they know by heart, on the wall all summer."
    es: "Todas las pistas que se sabe de memoria, en la pared todo el verano."
  search: {en: ski resort trail map print, es: lámina mapa pistas estación esquí}
  interests: [skiing]
  ages: [14, 99]
  price: [26, 48]
  involves: [decor]
  icon: mountain-snow
  role: display
  level: expert
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: magnetic-lens-goggles
  name: {en: Goggles with magnetic lenses, es: Gafas de nieve con lentes magnéticas}
  about:
    en: "Swap from sun to flat light in seconds, with gloves on."
    es: "Se cambia de lente de sol a lente de niebla en segundos, con guantes."
  search: {en: magnetic lens ski goggles, es: gafas esquí lentes magnéticas}
  interests: [skiing]
  ages: [12, 99]
  price: [60, 115]
  icon: sun-snow
  role: upgrade
  needs: [sight, mobility]

- id: compression-packing-cubes
  name: {en: Compression packing cubes, es: Organizadores de maleta de compresión}
  about:
    en: "A second zipper squeezes a week of clothes into a carry-on."
    es: "Una segunda cremallera mete la ropa de una semana en el equipaje de mano."
  search: {en: compression packing cubes, es: organizadores maleta compresión}
  interests: [travel]
  ages: [14, 99]
  price: [17, 27]
  icon: boxes
  role: fix
  kinds: [practical]

- id: universal-usb-c-adapter
  name: {en: Universal adapter with USB-C, es: Adaptador universal con USB-C}
  about:
    en: "One plug for most countries that charges several devices at once."
    es: "Un enchufe para casi cualquier país que carga varios aparatos a la vez."
  search: {en: universal travel adapter usb c, es: adaptador universal viaje usb c}
  interests: [travel]
  ages: [14, 99]
  price: [16, 28]
  involves: [electronics]
  icon: plug
  role: gear
  level: basic
  appeal: dull
  kinds: [practical]

- id: monogrammed-passport-wallet
  name: {en: Monogrammed passport wallet, es: Funda de pasaporte con iniciales}
  about:
    en: "Holds passport, cards and boarding pass, and ages well."
    es: "Guarda pasaporte, tarjetas y billete, y envejece bien."
  search: {en: personalized leather passport holder, es: funda pasaporte piel personalizada}
  interests: [travel]
  ages: [16, 99]
  price: [16, 28]
  involves: [leather]
  icon: wallet-cards
  role: gear
  kinds: [personal]

- id: atlas-obscura-guide
  name: {en: Atlas Obscura, es: Atlas Obscura}
  about:
    en: "Hundreds of strange, real places to add to the next itinerary."
    es: "Cientos de lugares extraños y reales para el próximo itinerario."
  search: {en: atlas obscura book, es: libro atlas obscura}
  interests: [travel, geography]
  ages: [12, 99]
  price: [24, 38]
  involves: [books]
  icon: earth
  role: read
  appeal: delight
  needs: [sight]

- id: in-flight-bluetooth-transmitter
  name: {en: In-flight Bluetooth transmitter, es: Transmisor Bluetooth para el avión}
  about:
    en: "Lets their own wireless earbuds play the seat-back movie."
    es: "Conecta sus auriculares inalámbricos a la pantalla del asiento."
  search: {en: airplane bluetooth transmitter airfly, es: transmisor bluetooth avión auriculares}
  interests: [travel]
  ages: [14, 99]
  price: [30, 52]
  involves: [electronics]
  icon: plane
  role: fix
  level: expert
  appeal: delight
  kinds: [practical]
  needs: [hearing]

- id: push-pin-travel-map
  name: {en: Cork map with travel pins, es: Mapamundi de corcho con chinchetas}
  about:
    en: "One color for places seen and another for places still to come."
    es: "Un color para los lugares visitados y otro para los pendientes."
  search: {en: push pin world travel map cork, es: mapamundi corcho con chinchetas}
  interests: [travel, geography]
  suits: [retirement]
  ages: [12, 99]
  price: [35, 65]
  involves: [decor]
  icon: map-pinned
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: clamshell-carry-on-backpack
  name: {en: Clamshell carry-on backpack, es: Mochila de cabina de apertura total}
  about:
    en: "Opens like a suitcase and copes with stairs and cobblestones."
    es: "Se abre como una maleta y no teme escaleras ni adoquines."
  search: {en: carry on travel backpack 35l, es: mochila de cabina viaje 35 litros}
  interests: [travel]
  suits: [graduation]
  ages: [16, 99]
  price: [70, 135]
  icon: backpack
  role: upgrade
  kinds: [practical]
  needs: [mobility]

- id: travel-esim-credit
  name: {en: Mobile data for the next trip, es: Datos móviles para el próximo viaje}
  about:
    en: "eSIM credit, so maps and messages work on landing."
    es: "Saldo de eSIM para tener mapas y mensajes nada más aterrizar."
  search: {en: travel esim gift card, es: tarjeta regalo esim viaje}
  interests: [travel]
  ages: [16, 99]
  price: [15, 30]
  involves: [vouchers, screens]
  form: digital
  icon: card-sim
  role: supply
  appeal: dull
  kinds: [practical]

- id: ride-on-suitcase
  name: {en: Ride-on suitcase, es: Maleta correpasillos}
  about:
    en: "Carries the toys, and the tired passenger too."
    es: "Lleva los juguetes y también a quien se cansa de andar."
  search: {en: kids ride on suitcase, es: maleta correpasillos infantil}
  interests: [travel]
  ages: [3, 7]
  price: [40, 65]
  involves: [toys]
  icon: luggage
  role: play
  appeal: delight
  needs: [mobility]

- id: beeswax-food-wraps
  name: {en: Beeswax food wraps, es: Envoltorios de cera de abeja}
  about:
    en: "Washable cloths that mold around a bowl in place of plastic film."
    es: "Telas lavables que se amoldan a un cuenco y sustituyen al film."
  search: {en: beeswax food wraps set, es: envoltorios cera de abeja}
  interests: [sustainability, beekeeping]
  ages: [16, 99]
  price: [13, 22]
  involves: [kitchen]
  icon: hexagon
  role: gear
  level: basic
  kinds: [practical, eco]

- id: solid-shampoo-bar-set
  name: {en: Shampoo and conditioner bars, es: Champú y acondicionador sólidos}
  about:
    en: "Months of washes with no bottle, and a tin for traveling."
    es: "Meses de lavados sin envases, con una lata para viajar."
  search: {en: shampoo conditioner bar set tin, es: champú y acondicionador sólido con lata}
  interests: [sustainability, self-care]
  ages: [14, 99]
  price: [16, 28]
  involves: [cosmetics, scent]
  icon: bubbles
  role: supply
  kinds: [consumable, eco]

- id: darning-loom-mending-kit
  name: {en: Small darning loom, es: Minitelar para zurcir}
  about:
    en: "Turns a hole in a sweater into a neat woven patch."
    es: "Convierte el agujero de un suéter en un parche tejido."
  search: {en: speedweve darning loom kit, es: mini telar para zurcir}
  interests: [sustainability, sewing]
  ages: [14, 99]
  price: [14, 26]
  icon: spool
  role: gear
  level: expert
  appeal: delight
  kinds: [eco]
  needs: [sight, hands]

- id: bokashi-kitchen-composter
  name: {en: Bokashi kitchen composter, es: Compostador bokashi de cocina}
  about:
    en: "Ferments scraps in a sealed bucket, even in an apartment."
    es: "Fermenta los restos en un cubo hermético, incluso en un apartamento."
  search: {en: bokashi compost bin kit, es: compostador bokashi kit}
  interests: [sustainability, gardening]
  ages: [18, 99]
  price: [38, 65]
  involves: [kitchen, mess]
  icon: recycle
  role: gear
  kinds: [eco]
  needs: [space]

- id: secondhand-fashion-credit
  name: {en: Credit at a secondhand marketplace, es: Saldo para una tienda de segunda mano}
  about:
    en: "They choose something they want, and nothing new has to be made."
    es: "Elige lo que quiera sin que haya que fabricar nada nuevo."
  search: {en: secondhand clothing gift card, es: tarjeta regalo ropa segunda mano}
  interests: [sustainability, vintage]
  ages: [16, 99]
  price: [25, 50]
  involves: [vouchers, clothing]
  form: digital
  icon: recycle
  role: supply
  kinds: [eco]

- id: folding-solar-charger
  name: {en: Folding solar charger, es: Cargador solar plegable}
  about:
    en: "Charges a phone from a balcony or a tent door."
    es: "Carga el teléfono desde el balcón o la puerta de la tienda."
  search: {en: foldable solar panel charger usb 28w, es: cargador solar plegable usb 28w}
  interests: [sustainability, camping]
  ages: [14, 99]
  price: [55, 95]
  involves: [electronics]
  icon: solar-panel
  role: gear
  level: expert
  kinds: [eco]

- id: online-vegetable-plot-planner
  name: {en: Planner for next year's beds, es: Planificador del huerto del año que viene}
  about:
    en: "They draw the plot, and it tells them what to sow each week."
    es: "Dibuja su parcela y le dice qué sembrar cada semana."
  search: {en: online garden planner gift subscription, es: planificador huerto online suscripción}
  interests: [gardening]
  ages: [16, 99]
  price: [25, 45]
  involves: [subscriptions, screens]
  form: digital
  icon: sprout
  role: gear
  needs: [sight]

- id: campsite-night-credit
  name: {en: A night's pitch somewhere new, es: Una noche de acampada en un sitio nuevo}
  about:
    en: "Credit for a farm, vineyard or lakeside that takes tents."
    es: "Saldo para una granja, un viñedo o una orilla donde plantar la tienda."
  search: {en: campsite booking gift card, es: tarjeta regalo camping}
  interests: [camping]
  ages: [18, 99]
  price: [30, 60]
  involves: [vouchers, outings]
  form: experience
  icon: tent
  role: outing
  needs: [mobility]

- id: lake-depth-maps-pass
  name: {en: Depth maps of the local waters, es: Mapas de profundidad de sus aguas}
  about:
    en: "Shows the drop-offs, and what others caught there this week."
    es: "Muestra los cortados y lo que otros han pescado allí esta semana."
  search: {en: fishing app premium gift subscription, es: app de pesca suscripción regalo}
  interests: [fishing]
  ages: [14, 99]
  price: [30, 60]
  involves: [subscriptions, screens]
  form: digital
  icon: map
  role: gear
  needs: [sight]

- id: day-on-private-water
  name: {en: "A day ticket for a well-stocked lake", es: "Un día de pesca en un buen coto"}
  about:
    en: "New water to read, on a morning of their choosing."
    es: "Aguas nuevas por descubrir, la mañana que elija."
  search: {en: fishing day ticket gift voucher, es: permiso día de pesca coto regalo}
  interests: [fishing]
  ages: [12, 99]
  price: [20, 45]
  involves: [outings]
  form: experience
  icon: fish
  role: outing
  needs: [mobility]
