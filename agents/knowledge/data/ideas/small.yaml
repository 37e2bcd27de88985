# Small presents for the commonest interests, and first toys for pursuits that grown-ups share.
- id: garlic-grater-plate
  name: {en: "Ceramic garlic grater plate", es: "Platito rallador de ajo"}
  about:
    en: "A ridged dish that purées garlic or ginger, then goes to the table."
    es: "Un plato estriado que ralla ajo o jengibre y va directo a la mesa."
  search: {en: ceramic garlic grater plate, es: plato rallador ajo cerámica}
  interests: [cooking]
  ages: [14, 99]
  price: [8, 12]
  involves: [kitchen]
  icon: utensils
  role: gear
  needs: [hands]

- id: tin-of-smoked-paprika
  name: {en: "Tin of smoked Spanish paprika", es: "Lata de pimentón de la Vera"}
  about:
    en: "Oak-smoked and deep red, it lifts eggs, beans and anything grilled."
    es: "Ahumado con roble, mejora huevos, legumbres y cualquier parrillada."
  search: {en: pimenton de la vera tin, es: pimentón de la vera lata}
  interests: [cooking, barbecue, spicy food]
  ages: [14, 99]
  price: [6, 11]
  involves: [food]
  icon: flame
  role: supply
  level: expert
  kinds: [consumable]

- id: steel-bench-scraper
  name: {en: "Steel bench scraper", es: "Rasqueta de acero"}
  about:
    en: "Divides dough, scoops chopped onion and clears the counter in one pass."
    es: "Divide la masa, recoge la cebolla picada y limpia la mesa de una pasada."
  search: {en: stainless bench scraper, es: rasqueta acero cocina}
  interests: [baking, cooking, pizza]
  ages: [12, 99]
  price: [7, 12]
  involves: [kitchen]
  icon: chef-hat
  role: gear
  level: basic
  appeal: dull
  kinds: [practical]

- id: danish-dough-whisk
  name: {en: "Danish dough whisk", es: "Batidor danés para masas"}
  about:
    en: "Its looped wire mixes stiff dough without clogging."
    es: "Sus aros de alambre mezclan masas densas sin atascarse."
  search: {en: danish dough whisk, es: batidor danés masa}
  interests: [baking, pizza]
  ages: [12, 99]
  price: [7, 12]
  involves: [kitchen]
  icon: wheat
  role: gear
  level: expert
  appeal: delight
  needs: [hands]

- id: cake-dusting-stencils
  name: {en: "Lace stencils for cakes", es: "Plantillas de encaje para tartas"}
  about:
    en: "A shake of cocoa through one turns a plain sponge into a patisserie cake."
    es: "Con un poco de cacao, un bizcocho sencillo parece de pastelería."
  search: {en: cake dusting stencils, es: plantillas decorar tartas}
  interests: [baking, chocolate]
  ages: [8, 99]
  price: [6, 11]
  involves: [kitchen]
  icon: cake
  role: gear
  appeal: dull
  needs: [sight]

- id: cedar-grilling-planks
  name: {en: "Cedar grilling planks", es: "Tablas de cedro para la parrilla"}
  about:
    en: "Soaked and set on the grate, they give whatever cooks on them a sweet smoke."
    es: "Remojadas y puestas al fuego, dan un ahumado dulce a lo que se cocina encima."
  search: {en: cedar grilling planks, es: tablas cedro barbacoa}
  interests: [barbecue]
  ages: [16, 99]
  price: [8, 13]
  involves: [kitchen]
  icon: flame
  role: supply
  level: expert
  kinds: [consumable]

- id: flat-steel-skewers
  name: {en: "Flat steel skewers", es: "Brochetas planas de acero"}
  about:
    en: "The flat shape stops food from spinning when it is turned."
    es: "Su forma plana evita que la comida gire al darle la vuelta."
  search: {en: flat stainless skewers, es: brochetas planas acero}
  interests: [barbecue, camping]
  ages: [16, 99]
  price: [7, 13]
  involves: [kitchen]
  icon: utensils-crossed
  role: gear
  kinds: [practical]

- id: handheld-milk-whisk
  name: {en: "Handheld milk frother", es: "Espumador de leche de mano"}
  about:
    en: "Twenty seconds of buzzing turns warm milk into café foam."
    es: "En veinte segundos convierte la leche caliente en espuma de cafetería."
  search: {en: handheld milk frother, es: espumador de leche manual}
  interests: [coffee, tea, chocolate]
  ages: [14, 99]
  price: [7, 13]
  involves: [kitchen, electronics]
  icon: coffee
  role: gear
  level: basic

- id: coffee-scoop-with-clip
  name: {en: "Coffee scoop with a bag clip", es: "Cuchara de café con pinza"}
  about:
    en: "Measures the morning dose, then keeps the bag sealed."
    es: "Mide la dosis de la mañana y deja el paquete bien cerrado."
  search: {en: coffee scoop bag clip, es: cuchara café con pinza}
  interests: [coffee]
  ages: [16, 99]
  price: [6, 11]
  involves: [kitchen, caffeine]
  icon: bean
  role: gear
  level: basic
  appeal: dull

- id: single-cup-drip-bags
  name: {en: "Pour-over coffee in drip bags", es: "Café de filtro en sobres"}
  about:
    en: "Each one hooks over a cup and brews properly, at a desk or a campsite."
    es: "Cada sobre se cuelga de la taza y prepara buen café en cualquier parte."
  search: {en: single serve pour over coffee bags, es: café drip bag sobres}
  interests: [coffee, camping, travel]
  ages: [16, 99]
  price: [7, 13]
  involves: [food, caffeine]
  icon: coffee
  role: treat
  kinds: [consumable]

- id: fine-mesh-tea-basket
  name: {en: "Fine-mesh tea basket", es: "Cestillo infusor de malla fina"}
  about:
    en: "Gives loose leaves room to open, and its lid is a drip tray."
    es: "Deja que las hojas se abran, y su tapa sirve de platito."
  search: {en: tea infuser basket with lid, es: infusor té cestillo con tapa}
  interests: [tea]
  ages: [12, 99]
  price: [7, 12]
  involves: [kitchen]
  icon: leaf
  role: gear
  level: basic
  appeal: dull
  kinds: [practical]

- id: toasted-rice-green-tea
  name: {en: "Japanese toasted-rice tea", es: "Té japonés con arroz tostado"}
  about:
    en: "Genmaicha is green tea with the warm smell of popcorn."
    es: "El genmaicha es un té verde con un cálido aroma a palomitas."
  search: {en: genmaicha loose leaf, es: té genmaicha a granel}
  interests: [tea, asian food]
  ages: [14, 99]
  price: [7, 12]
  involves: [food, caffeine]
  icon: sprout
  role: treat
  kinds: [consumable]

- id: sparkling-wine-stopper
  name: {en: "Stopper for sparkling wine", es: "Tapón para espumosos"}
  about:
    en: "Clamps on and keeps an opened bottle fizzy for days."
    es: "Se ajusta a la botella abierta y conserva las burbujas varios días."
  search: {en: champagne stopper, es: tapón cava hermético}
  interests: [wine, cocktails]
  ages: [18, 99]
  price: [7, 12]
  involves: [alcohol, kitchen]
  icon: bottle-wine
  role: fix
  appeal: dull
  kinds: [practical]

- id: pocket-tasting-notebook
  name: {en: "Pocket tasting notebook", es: "Libreta de cata de bolsillo"}
  about:
    en: "A flavor wheel on each page, so the good bottles are remembered."
    es: "Una rueda de sabores en cada página para recordar las buenas botellas."
  search: {en: pocket tasting notebook flavor wheel, es: libreta de cata}
  interests: [beer, wine, whisky]
  ages: [18, 99]
  price: [6, 12]
  involves: [alcohol]
  icon: notebook-pen
  role: keepsake
  needs: [sight]

- id: hot-chocolate-stirrers
  name: {en: "Hot chocolate on a spoon", es: "Cucharas de chocolate para fundir"}
  about:
    en: "Blocks of real chocolate to swirl into a cup of hot milk."
    es: "Bloques de chocolate para remover en una taza de leche caliente."
  search: {en: hot chocolate stirrer spoons, es: cucharas de chocolate caliente}
  interests: [chocolate, candy]
  ages: [4, 99]
  price: [7, 13]
  involves: [food, sweets, dairy]
  icon: candy
  role: treat
  kinds: [consumable, cosy]

- id: dark-chocolate-orange-peel
  name: {en: "Orange peel in dark chocolate", es: "Naranjitas con chocolate negro"}
  about:
    en: "Thin candied strips, bitter and sweet at once."
    es: "Tiras finas confitadas, dulces y amargas a la vez."
  search: {en: dark chocolate orangettes, es: tiras naranja chocolate negro}
  interests: [chocolate, fine dining]
  ages: [12, 99]
  price: [7, 13]
  involves: [food, sweets, dairy]
  icon: citrus
  role: treat
  kinds: [consumable]

- id: titanium-spork
  name: {en: "Titanium spork", es: "Cuchara-tenedor de titanio"}
  about:
    en: "Weighs almost nothing and outlasts every other piece of trail kit."
    es: "No pesa casi nada y dura más que el resto del equipo."
  search: {en: titanium spork, es: spork titanio}
  interests: [camping, hiking]
  ages: [10, 99]
  price: [7, 13]
  involves: [kitchen]
  icon: utensils
  role: gear
  kinds: [practical]

- id: seamless-neck-tube
  name: {en: "Seamless neck tube", es: "Braga de cuello sin costuras"}
  about:
    en: "A scarf, headband or sun shield, as the weather changes."
    es: "Bufanda, cinta o protección solar, según cambie el tiempo."
  search: {en: seamless neck gaiter, es: braga cuello deporte}
  interests: [hiking, running, cycling, fishing, skiing, motorcycles]
  ages: [10, 99]
  price: [7, 13]
  involves: [clothing]
  icon: wind
  role: wear
  appeal: dull
  kinds: [practical]

- id: clip-on-cap-light
  name: {en: "Light that clips to a cap", es: "Luz con pinza para la gorra"}
  about:
    en: "Keeps both hands free for knots and tent pegs after dusk."
    es: "Deja las manos libres para nudos y piquetas cuando anochece."
  search: {en: clip on cap light, es: luz led visera gorra}
  interests: [fishing, camping, hiking]
  ages: [12, 99]
  price: [7, 13]
  involves: [electronics]
  icon: flashlight
  role: fix
  kinds: [practical]
  needs: [sight]

- id: waterproof-fishing-knot-cards
  name: {en: "Waterproof fishing knot cards", es: "Fichas impermeables de nudos de pesca"}
  about:
    en: "The essential knots, step by step, on a ring for the tackle bag."
    es: "Los nudos esenciales, paso a paso, en una anilla para la bolsa de pesca."
  search: {en: fishing knot cards waterproof, es: fichas nudos de pesca}
  interests: [fishing]
  ages: [9, 99]
  price: [6, 11]
  icon: fish
  role: learn
  level: basic
  appeal: dull
  needs: [sight]

- id: line-nippers-with-reel
  name: {en: "Line nippers on a retractor", es: "Cortahilos de pesca retráctil"}
  about:
    en: "They pin to a jacket, so they are there for every knot."
    es: "Se prende a la chaqueta y está a mano para cada nudo."
  search: {en: fishing line nippers retractor, es: cortahilos pesca retráctil}
  interests: [fishing]
  ages: [14, 99]
  price: [7, 12]
  involves: [tools, blades]
  icon: scissors
  role: gear
  level: basic
  appeal: dull
  kinds: [practical]

- id: twist-bird-call
  name: {en: "Birchwood bird call", es: "Reclamo de pájaros de abedul"}
  about:
    en: "A twist of the key makes chirps that bring songbirds closer."
    es: "Al girar la llave emite trinos que atraen a los pájaros."
  search: {en: audubon bird call, es: reclamo pájaros madera}
  interests: [birdwatching, nature]
  ages: [6, 99]
  price: [7, 12]
  involves: [noise]
  icon: bird
  role: play
  kinds: [quirky]
  needs: [hearing, hands]

- id: folding-local-bird-guide
  name: {en: "Folding guide to local birds", es: "Guía desplegable de aves"}
  about:
    en: "A laminated sheet of the birds most likely to land nearby."
    es: "Una lámina plastificada con las aves que más se ven en la zona."
  search: {en: folding pocket bird guide, es: guía desplegable aves}
  interests: [birdwatching, nature, hiking]
  ages: [7, 99]
  price: [7, 11]
  involves: [books]
  icon: feather
  role: learn
  level: basic
  needs: [sight]

- id: wooden-seed-dibber
  name: {en: "Wooden dibber with depth marks", es: "Plantador de madera graduado"}
  about:
    en: "Makes a neat hole at the right depth for each seed or bulb."
    es: "Hace un hoyo limpio, a la profundidad justa para cada semilla o bulbo."
  search: {en: wooden garden dibber, es: plantador madera jardín}
  interests: [gardening, flowers]
  ages: [12, 99]
  price: [7, 13]
  involves: [tools]
  icon: shovel
  role: gear

- id: fine-garden-snips
  name: {en: "Fine-tipped garden snips", es: "Tijeritas de jardín de punta fina"}
  about:
    en: "For deadheading, herbs and other jobs too small for pruners."
    es: "Para flores marchitas, aromáticas y cortes demasiado finos para la podadera."
  search: {en: micro tip pruning snips, es: tijeras poda punta fina}
  interests: [gardening, houseplants, flowers]
  ages: [14, 99]
  price: [7, 13]
  involves: [tools, blades]
  icon: scissors
  role: gear
  kinds: [practical]
  needs: [hands]

- id: soil-moisture-probe
  name: {en: "Soil moisture probe", es: "Medidor de humedad del sustrato"}
  about:
    en: "Shows whether a pot really needs water, with no batteries."
    es: "Indica si la maceta necesita agua de verdad, y no lleva pilas."
  search: {en: soil moisture meter, es: medidor humedad plantas}
  interests: [houseplants, gardening]
  ages: [12, 99]
  price: [7, 12]
  involves: [plants]
  icon: droplet
  role: gear
  level: basic
  appeal: dull
  needs: [sight]

- id: aluminum-luggage-tags
  name: {en: "Bright aluminum luggage tags", es: "Etiquetas de maleta de aluminio"}
  about:
    en: "Easy to spot on the carousel and hard to tear off."
    es: "Se ven enseguida en la cinta y no se arrancan."
  search: {en: aluminum luggage tags, es: etiquetas maleta aluminio}
  interests: [travel]
  ages: [12, 99]
  price: [6, 11]
  icon: tag
  role: gear
  appeal: dull
  kinds: [practical]

- id: digital-luggage-scale
  name: {en: "Pocket luggage scale", es: "Báscula de equipaje"}
  about:
    en: "Ends the repacking at the check-in desk."
    es: "Se acabó rehacer la maleta en el mostrador de facturación."
  search: {en: digital luggage scale, es: báscula maletas digital}
  interests: [travel]
  ages: [16, 99]
  price: [7, 13]
  involves: [electronics]
  icon: luggage
  role: fix
  appeal: dull
  kinds: [practical]

- id: dog-lick-mat
  name: {en: "Lick mat for a dog", es: "Alfombrilla de lamer para perro"}
  about:
    en: "Spread with a treat, it keeps a dog happily busy at bath time."
    es: "Untada con un premio, entretiene al perro hasta en el baño."
  search: {en: dog lick mat, es: alfombrilla lamer perro}
  interests: [dogs]
  ages: [12, 99]
  price: [6, 12]
  icon: dog
  role: play
  appeal: dull

- id: engraved-pet-tag
  name: {en: "Engraved tag for their pet", es: "Chapa grabada para su mascota"}
  about:
    en: "The pet's name on one side and a phone number on the other."
    es: "El nombre por un lado y el teléfono por el otro."
  search: {en: personalized engraved pet tag, es: chapa mascota grabada}
  interests: [dogs, cats]
  ages: [10, 99]
  price: [6, 12]
  icon: paw-print
  role: gear
  kinds: [personal]

- id: feather-wand-for-cats
  name: {en: "Feather wand for a cat", es: "Caña con plumas para gato"}
  about:
    en: "It flutters like a bird, and gets even a lazy cat off the sofa."
    es: "Revolotea como un pájaro y levanta del sofá al gato más perezoso."
  search: {en: cat feather wand, es: caña plumas gato}
  interests: [cats]
  ages: [8, 99]
  price: [6, 12]
  icon: cat
  role: play
  level: basic

- id: cotton-yoga-strap
  name: {en: "Cotton yoga strap", es: "Cinturón de yoga de algodón"}
  about:
    en: "Adds the few inches of reach that a deep stretch needs."
    es: "Da esos centímetros de más que pide un buen estiramiento."
  search: {en: cotton yoga strap, es: cinturón yoga algodón}
  interests: [yoga]
  ages: [12, 99]
  price: [6, 12]
  involves: [exercise]
  icon: stretch-horizontal
  role: gear
  level: basic
  appeal: dull
  needs: [mobility]

- id: cork-massage-ball
  name: {en: "Cork massage ball", es: "Pelota de masaje de corcho"}
  about:
    en: "Rolls the knots out of feet, calves and shoulders."
    es: "Suelta los nudos de pies, gemelos y hombros."
  search: {en: cork massage ball, es: pelota masaje corcho}
  interests: [fitness, yoga, running, climbing]
  ages: [14, 99]
  price: [6, 12]
  involves: [exercise]
  icon: circle-dot
  role: comfort
  kinds: [practical]

- id: elastic-no-tie-laces
  name: {en: "Elastic no-tie laces", es: "Cordones elásticos sin nudo"}
  about:
    en: "Set them once and never stop mid-run to tie a shoe."
    es: "Se ajustan una vez y no hay que parar más a atarse las zapatillas."
  search: {en: elastic no tie laces, es: cordones elásticos running}
  interests: [running, fitness]
  ages: [12, 99]
  price: [7, 12]
  involves: [exercise]
  icon: footprints
  role: fix
  appeal: dull
  kinds: [practical]

- id: glowing-led-armbands
  name: {en: "Glowing armbands", es: "Brazaletes luminosos"}
  about:
    en: "They make a runner or rider easy to see on dark evenings."
    es: "Hacen visible a quien corre o pedalea de noche."
  search: {en: led armband running, es: brazalete led correr}
  interests: [running, cycling]
  ages: [10, 99]
  price: [7, 13]
  involves: [electronics, exercise]
  icon: lightbulb
  role: gear
  appeal: dull
  kinds: [practical]
  needs: [mobility]

- id: clip-on-saddle-mudguard
  name: {en: "Fold-away saddle mudguard", es: "Guardabarros plegable de sillín"}
  about:
    en: "Clips under any saddle and keeps the wet stripe off their back."
    es: "Se encaja bajo el sillín y evita la raya de barro en la espalda."
  search: {en: clip on saddle mudguard, es: guardabarros sillín plegable}
  interests: [cycling]
  ages: [12, 99]
  price: [7, 13]
  involves: [exercise]
  icon: bike
  role: fix
  appeal: dull
  kinds: [practical]

- id: terry-spa-headband
  name: {en: "Spa headband and wrist cuffs", es: "Diadema y muñequeras de spa"}
  about:
    en: "Keeps hair back and sleeves dry during a skincare routine."
    es: "Aparta el pelo y mantiene secas las mangas al lavarse la cara."
  search: {en: spa headband wristbands, es: diadema spa muñequeras}
  interests: [skincare, makeup, self-care]
  ages: [10, 99]
  price: [6, 11]
  involves: [cosmetics]
  icon: sparkles
  role: wear
  appeal: dull

- id: shea-hand-cream-tube
  name: {en: "Shea butter hand cream", es: "Crema de manos de karité"}
  about:
    en: "A rich little tube for the bag or the bedside."
    es: "Un tubo pequeño y nutritivo para el bolso o la mesilla."
  search: {en: shea butter hand cream, es: crema de manos karité}
  interests: [skincare, self-care]
  ages: [12, 99]
  price: [7, 13]
  involves: [cosmetics, scent, nuts]
  icon: hand
  role: treat
  kinds: [consumable]

- id: czech-glass-nail-file
  name: {en: "Czech glass nail file", es: "Lima de uñas de cristal checo"}
  about:
    en: "It leaves a smooth edge and never wears out."
    es: "Deja el borde liso y no se gasta nunca."
  search: {en: czech glass nail file, es: lima cristal checo}
  interests: [makeup, self-care]
  ages: [12, 99]
  price: [6, 12]
  involves: [cosmetics]
  icon: gem
  role: upgrade
  kinds: [practical]

- id: mulberry-silk-scrunchie
  name: {en: "Mulberry silk scrunchie", es: "Coletero de seda de morera"}
  about:
    en: "Holds hair without creasing it, and looks good on a wrist."
    es: "Sujeta el pelo sin marcarlo y luce bien en la muñeca."
  search: {en: mulberry silk scrunchie, es: coletero seda natural}
  interests: [fashion, sleep, self-care]
  ages: [10, 99]
  price: [7, 13]
  involves: [clothing]
  gender: female
  icon: ribbon
  role: wear

- id: soccer-grip-socks
  name: {en: "Grip socks for match day", es: "Calcetines antideslizantes de fútbol"}
  about:
    en: "The rubber-soled socks that professionals wear inside their boots."
    es: "Los calcetines con agarre que usan los profesionales dentro de las botas."
  search: {en: soccer grip socks, es: calcetines antideslizantes fútbol}
  interests: [soccer, rugby, football]
  ages: [8, 99]
  price: [7, 13]
  involves: [clothing, exercise]
  icon: footprints
  role: wear
  needs: [mobility]

- id: golf-ball-line-stencil
  name: {en: "Stencil for marking golf balls", es: "Plantilla para marcar bolas de golf"}
  about:
    en: "Draws a straight aiming line, for truer putts."
    es: "Traza una línea recta de alineación para patear mejor."
  search: {en: golf ball line marker stencil, es: marcador línea bola golf}
  interests: [golf]
  ages: [12, 99]
  price: [6, 11]
  icon: flag
  role: gear
  appeal: dull
  needs: [sight]

- id: golf-putting-cup
  name: {en: "Practice putting cup", es: "Hoyo de práctica para casa"}
  about:
    en: "Turns any carpet into a green."
    es: "Convierte cualquier alfombra en un green."
  search: {en: indoor putting cup, es: hoyo putt práctica interior}
  interests: [golf]
  ages: [8, 99]
  price: [6, 12]
  icon: flag-triangle-right
  role: gear
  level: basic
  appeal: dull
  needs: [mobility]

- id: guitar-pick-sampler
  name: {en: "Sampler of guitar picks", es: "Surtido de púas"}
  about:
    en: "A dozen shapes and thicknesses, each with a different sound."
    es: "Una docena de formas y grosores, cada uno con su sonido."
  search: {en: guitar pick variety pack, es: púas guitarra surtido}
  interests: [guitar]
  ages: [8, 99]
  price: [6, 10]
  icon: guitar
  role: supply
  needs: [hands]

- id: hand-crank-tune-box
  name: {en: "Hand-cranked music box", es: "Caja de música de manivela"}
  about:
    en: "Choose the tune they love, and watch the pins play it."
    es: "Elige su melodía favorita y mira cómo la tocan las púas."
  search: {en: hand crank music box, es: caja música manivela}
  interests: [music, piano, classical music]
  ages: [6, 99]
  price: [7, 12]
  involves: [noise]
  icon: music
  role: play
  appeal: delight
  kinds: [personal]
  needs: [hearing]

- id: irish-tin-whistle
  name: {en: "Irish tin whistle", es: "Flauta irlandesa"}
  about:
    en: "Six holes, and a first tune within the hour."
    es: "Seis agujeros y la primera melodía en menos de una hora."
  search: {en: irish tin whistle d, es: tin whistle flauta irlandesa}
  interests: [music]
  ages: [8, 99]
  price: [8, 13]
  involves: [noise]
  icon: music-2
  role: play
  needs: [hearing, hands]

- id: popcorn-seasoning-shakers
  name: {en: "Popcorn seasoning shakers", es: "Condimentos para palomitas"}
  about:
    en: "Cinema flavors for film nights at home."
    es: "Sabores de cine para las noches de película en casa."
  search: {en: popcorn seasoning variety, es: condimento palomitas}
  interests: [movies, tv series]
  ages: [8, 99]
  price: [7, 13]
  involves: [food, dairy]
  icon: popcorn
  role: treat
  appeal: dull
  kinds: [consumable]

- id: first-manga-volume
  name: {en: "Volume one of Spy x Family", es: "Primer tomo de Spy x Family"}
  about:
    en: "A spy, an assassin and a mind reader pose as a family."
    es: "Un espía, una asesina y una telépata fingen ser una familia."
  search: {en: spy x family volume 1, es: spy x family tomo 1}
  interests: [anime, comics]
  ages: [13, 99]
  price: [8, 12]
  involves: [books]
  icon: book-open
  role: read
  level: basic
  needs: [sight]

- id: lightsaber-chopsticks
  name: {en: "Lightsaber chopsticks", es: "Palillos de sable láser"}
  about:
    en: "They light up, so every bowl of noodles is a duel."
    es: "Se iluminan y convierten cada plato de fideos en un duelo."
  search: {en: lightsaber chopsticks, es: palillos sable láser}
  interests: [star wars]
  ages: [8, 99]
  price: [7, 13]
  involves: [novelty, electronics, kitchen]
  icon: swords
  role: gear
  kinds: [funny, geeky]
  needs: [hands]

- id: beedle-the-bard
  name: {en: "The Tales of Beedle the Bard", es: "Los cuentos de Beedle el Bardo"}
  about:
    en: "The wizarding world's fairy tales, with Dumbledore's notes."
    es: "Los cuentos del mundo mágico, con las notas de Dumbledore."
  search: {en: tales of beedle the bard, es: cuentos de beedle el bardo}
  interests: [harry potter]
  ages: [8, 99]
  price: [8, 13]
  involves: [books]
  icon: wand-sparkles
  role: read
  needs: [sight]

- id: car-detailing-brushes
  name: {en: "Soft detailing brushes", es: "Pinceles de detallado para el coche"}
  about:
    en: "They reach the vents, badges and seams that a cloth misses."
    es: "Llegan a las rejillas, emblemas y costuras donde no entra un paño."
  search: {en: car detailing brush set, es: pinceles detallado coche}
  interests: [cars, motorcycles]
  ages: [16, 99]
  price: [7, 13]
  icon: car
  role: gear
  kinds: [practical]
  needs: [hands]

- id: magnetic-desk-cable-clips
  name: {en: "Magnetic cable keepers", es: "Sujetacables magnéticos"}
  about:
    en: "Every charging lead stays on the desk, where it was left."
    es: "Cada cable se queda en el escritorio, justo donde se dejó."
  search: {en: magnetic cable clips desk, es: sujetacables magnético}
  interests: [technology, gaming, programming]
  ages: [12, 99]
  price: [7, 13]
  icon: cable
  role: fix
  appeal: dull
  kinds: [practical]

- id: controller-thumb-grips
  name: {en: "Thumb grips for a controller", es: "Fundas de agarre para el mando"}
  about:
    en: "Textured caps for steadier aim in long sessions."
    es: "Tapas con textura para apuntar mejor en partidas largas."
  search: {en: controller thumb grips, es: grips joystick mando}
  interests: [gaming]
  ages: [9, 99]
  price: [6, 12]
  involves: [screens]
  icon: gamepad-2
  role: fix
  appeal: dull
  needs: [hands]

- id: portal-two-download
  name: {en: "Portal 2", es: "Portal 2 para ordenador"}
  about:
    en: "A very funny puzzle game, with a second story for two players."
    es: "Un juego de puzles divertidísimo, con otra historia para dos jugadores."
  search: {en: portal 2 steam gift, es: portal 2 steam regalo}
  interests: [gaming]
  ages: [11, 99]
  price: [9, 11]
  involves: [screens]
  form: digital
  icon: gamepad
  role: play
  kinds: [funny, geeky]
  needs: [sight, hands]

- id: refillable-water-brushes
  name: {en: "Refillable water brushes", es: "Pinceles con depósito de agua"}
  about:
    en: "The water is in the handle, so they can paint anywhere."
    es: "Llevan el agua en el mango, para pintar en cualquier sitio."
  search: {en: water brush pens, es: pinceles depósito agua}
  interests: [painting, drawing, calligraphy]
  ages: [8, 99]
  price: [6, 12]
  icon: paintbrush
  role: gear
  needs: [sight, hands]

- id: white-gel-highlight-pens
  name: {en: "White gel pens for highlights", es: "Bolígrafos de gel blanco"}
  about:
    en: "The glint in an eye, or a whole drawing on black paper."
    es: "El brillo de un ojo, o un dibujo entero sobre papel negro."
  search: {en: white gel pens art, es: bolígrafos gel blanco dibujo}
  interests: [drawing, journaling, crafts]
  ages: [8, 99]
  price: [5, 10]
  icon: pen
  role: supply
  needs: [sight]

- id: wooden-needle-gauge
  name: {en: "Wooden needle gauge", es: "Calibrador de agujas de madera"}
  about:
    en: "Sizes unmarked needles and counts stitches in a swatch."
    es: "Identifica agujas sin número y cuenta los puntos de una muestra."
  search: {en: wooden knitting needle gauge, es: calibrador agujas punto madera}
  interests: [knitting, crochet]
  ages: [12, 99]
  price: [7, 12]
  icon: ruler
  role: gear
  level: basic
  appeal: dull
  needs: [sight]

- id: row-counter-ring
  name: {en: "Row counter ring", es: "Anillo cuentavueltas"}
  about:
    en: "A tap of the thumb keeps the place in any pattern."
    es: "Un toque con el pulgar y no se pierde la cuenta del patrón."
  search: {en: knitting row counter ring, es: anillo cuentavueltas}
  interests: [knitting, crochet]
  ages: [12, 99]
  price: [6, 11]
  involves: [electronics]
  icon: circle-dot
  role: fix
  kinds: [quirky]

- id: fabric-craft-clips
  name: {en: "Tin of sewing clips", es: "Lata de pinzas de costura"}
  about:
    en: "They hold hems and bindings without a single pinprick."
    es: "Sujetan dobladillos y bieses sin un solo pinchazo."
  search: {en: sewing clips tin, es: pinzas costura lata}
  interests: [sewing, crafts]
  ages: [12, 99]
  price: [6, 11]
  icon: paperclip
  role: supply
  kinds: [practical]

- id: telescoping-magnet-pickup
  name: {en: "Telescoping magnet with a light", es: "Imán telescópico con luz"}
  about:
    en: "Retrieves the screw that fell behind everything."
    es: "Rescata el tornillo que se cayó detrás de todo."
  search: {en: telescoping magnetic pickup tool, es: imán telescópico luz}
  interests: [diy, cars, woodworking]
  ages: [14, 99]
  price: [7, 13]
  involves: [tools, electronics]
  icon: magnet
  role: fix
  kinds: [practical]

- id: lens-cleaning-pen
  name: {en: "Lens pen and air blower", es: "Lápiz limpiador y pera de aire"}
  about:
    en: "Lifts dust and fingerprints from glass without a scratch."
    es: "Quita el polvo y las huellas del objetivo sin rayarlo."
  search: {en: lens cleaning pen blower, es: lápiz limpiador objetivos}
  interests: [photography, birdwatching]
  ages: [12, 99]
  price: [7, 13]
  icon: aperture
  role: gear
  level: basic
  appeal: dull
  kinds: [practical]

- id: brass-page-darts
  name: {en: "Tin of brass line markers", es: "Lata de marcadores de latón"}
  about:
    en: "Paper-thin points that mark the exact line, and leave no trace."
    es: "Finísimos, señalan la línea exacta sin dejar marca."
  search: {en: book darts tin, es: marcadores de línea latón libros}
  interests: [reading, poetry, writing]
  ages: [12, 99]
  price: [8, 13]
  icon: bookmark
  role: upgrade
  level: expert
  appeal: delight
  needs: [sight]

- id: thumb-page-holder
  name: {en: "Walnut thumb page holder", es: "Sujetapáginas de pulgar"}
  about:
    en: "Holds a book wide open with one hand."
    es: "Mantiene el libro bien abierto con una sola mano."
  search: {en: wooden thumb book page holder, es: sujetapáginas pulgar madera}
  interests: [reading]
  ages: [12, 99]
  price: [5, 11]
  icon: book-open-text
  role: fix
  needs: [sight]

- id: pocket-memo-books
  name: {en: "Three pocket memo books", es: "Tres libretas de bolsillo"}
  about:
    en: "Small enough to be there whenever a sentence arrives."
    es: "Tan pequeñas que siempre están a mano cuando llega una frase."
  search: {en: pocket memo notebooks 3 pack, es: libretas de bolsillo pack 3}
  interests: [writing, journaling, poetry]
  ages: [10, 99]
  price: [7, 13]
  icon: notebook
  role: supply
  needs: [sight]

- id: little-history-gombrich
  name: {en: "A Little History of the World", es: "Breve historia del mundo, de Gombrich"}
  about:
    en: "Gombrich tells the whole story as if by the fireside."
    es: "Gombrich cuenta toda la historia como junto al fuego."
  search: {en: gombrich little history of the world, es: gombrich breve historia del mundo}
  interests: [history]
  ages: [11, 99]
  price: [9, 14]
  involves: [books]
  icon: scroll
  role: read
  level: basic
  kinds: [educational]
  needs: [sight]

- id: glass-rainbow-prism
  name: {en: "Optical glass prism", es: "Prisma de vidrio óptico"}
  about:
    en: "Repeats Newton's experiment on any sunny windowsill."
    es: "Repite el experimento de Newton en cualquier ventana soleada."
  search: {en: optical glass triangular prism, es: prisma triangular vidrio óptico}
  interests: [science, space]
  ages: [7, 99]
  price: [7, 13]
  icon: rainbow
  role: play
  kinds: [geeky, educational]
  needs: [sight]

- id: astronaut-ice-cream
  name: {en: "Freeze-dried astronaut ice cream", es: "Helado liofilizado de astronauta"}
  about:
    en: "Crunchy, dry and still unmistakably ice cream."
    es: "Crujiente, seco y, aun así, helado sin ninguna duda."
  search: {en: astronaut ice cream, es: helado astronauta liofilizado}
  interests: [space, science]
  ages: [5, 99]
  price: [6, 12]
  involves: [food, sweets, dairy, gluten]
  icon: rocket
  role: treat
  kinds: [consumable, quirky]

- id: love-letter-game
  name: {en: "Love Letter", es: "Love Letter, juego de cartas"}
  about:
    en: "A whole game of bluff and deduction in a pocket-size bag."
    es: "Todo un juego de farol y deducción en una bolsita."
  search: {en: love letter card game, es: love letter juego de cartas}
  interests: [board games, card games]
  ages: [10, 99]
  price: [9, 14]
  icon: mail
  role: play
  needs: [sight]

- id: pocket-logic-puzzles
  name: {en: "Pocket book of logic puzzles", es: "Libro de bolsillo de pasatiempos de lógica"}
  about:
    en: "Kakuro, nonograms and other steps beyond sudoku."
    es: "Kakuros, nonogramas y otros pasos más allá del sudoku."
  search: {en: japanese logic puzzles book, es: libro pasatiempos lógica japoneses}
  interests: [puzzles, math]
  ages: [12, 99]
  price: [6, 11]
  involves: [books]
  icon: grid-3x3
  role: play
  appeal: dull
  needs: [sight]

- id: foam-first-soccer-ball
  name: {en: "Soft size 3 soccer ball", es: "Balón blando de talla 3"}
  about:
    en: "Light enough for small feet and first goals."
    es: "Ligero, para pies pequeños y primeros goles."
  search: {en: size 3 soft soccer ball kids, es: balón fútbol talla 3 niños}
  interests: [soccer, sports]
  ages: [3, 7]
  price: [10, 18]
  involves: [toys, exercise]
  icon: volleyball
  role: play
  needs: [mobility]

- id: wooden-skittles
  name: {en: "Wooden skittles", es: "Bolos de madera"}
  about:
    en: "Six pins to knock down in the hall or the garden."
    es: "Seis bolos para derribar en el pasillo o en el jardín."
  search: {en: wooden skittles kids, es: bolos madera niños}
  interests: [sports]
  ages: [2, 7]
  price: [14, 24]
  involves: [toys]
  icon: trophy
  role: play
  needs: [mobility]

- id: bath-basketball-hoop
  name: {en: "Basketball hoop for the bath", es: "Canasta para la bañera"}
  about:
    en: "Sticks to the tiles, with floating balls to shoot."
    es: "Se pega a los azulejos y trae pelotas que flotan."
  search: {en: bath basketball hoop, es: canasta bañera niños}
  interests: [basketball, swimming, sports]
  ages: [2, 6]
  price: [9, 16]
  involves: [toys]
  icon: bath
  role: play

- id: wooden-cutting-fruit
  name: {en: "Wooden fruit to slice", es: "Frutas de madera para cortar"}
  about:
    en: "The halves part with a real crunch under a wooden knife."
    es: "Las mitades se separan con un crujido bajo el cuchillo de madera."
  search: {en: wooden cutting fruit toy, es: frutas madera para cortar}
  interests: [cooking]
  suits: [child]
  ages: [2, 6]
  price: [13, 23]
  involves: [toys]
  icon: apple
  role: play

- id: wooden-pizza-toppings
  name: {en: "Wooden pizza with toppings", es: "Pizza de madera con ingredientes"}
  about:
    en: "Take the order, add the toppings and slice it up."
    es: "Se toma el pedido, se ponen los ingredientes y se corta."
  search: {en: wooden pizza toy, es: pizza madera juguete}
  interests: [pizza, cooking]
  ages: [3, 6]
  price: [15, 25]
  involves: [toys]
  icon: pizza
  role: play

- id: magnetic-fishing-pond
  name: {en: "Magnetic fishing pond", es: "Juego de pesca magnético"}
  about:
    en: "Two little rods and a shoal of wooden fish to land."
    es: "Dos cañas pequeñas y un banco de peces de madera."
  search: {en: magnetic fishing game wooden, es: juego pesca magnético madera}
  interests: [fishing, sea life, aquariums]
  ages: [3, 6]
  price: [11, 21]
  involves: [toys]
  icon: fish
  role: play
  needs: [sight]

- id: childs-first-tackle-box
  name: {en: "A child's first tackle box", es: "Primera caja de pesca"}
  about:
    en: "Floats, lures and compartments to sort them into, for trips with a grown-up."
    es: "Boyas, señuelos y compartimentos para salir a pescar con un adulto."
  search: {en: kids tackle box kit, es: caja de pesca niños}
  interests: [fishing]
  ages: [7, 13]
  price: [13, 23]
  icon: fish-symbol
  role: gear
  appeal: delight
  needs: [hands]

- id: childs-floor-drum
  name: {en: "Floor drum with soft mallets", es: "Tambor de suelo con mazas blandas"}
  about:
    en: "A deep, warm boom that is kinder to parents' ears."
    es: "Un sonido grave y cálido, más amable con los oídos de los padres."
  search: {en: kids floor drum, es: tambor de suelo infantil}
  interests: [drums, music]
  ages: [2, 8]
  price: [17, 29]
  involves: [toys, noise]
  icon: drum
  role: play
  needs: [hearing]

- id: light-up-drumsticks
  name: {en: "Light-up drumsticks", es: "Baquetas luminosas"}
  about:
    en: "They change color with every hit."
    es: "Cambian de color con cada golpe."
  search: {en: light up drumsticks, es: baquetas luminosas led}
  interests: [drums]
  ages: [6, 16]
  price: [12, 22]
  involves: [electronics, noise]
  icon: drum
  role: play
  appeal: delight
  needs: [hands]

- id: pull-back-racers
  name: {en: "Pull-back racing cars", es: "Coches de carreras de retroceso"}
  about:
    en: "Drag them back, let go and see whose goes farthest."
    es: "Se arrastran hacia atrás, se sueltan y gana el que llega más lejos."
  search: {en: pull back race cars, es: coches retroceso juguete}
  interests: [cars, motorsport, toy vehicles]
  ages: [3, 8]
  price: [9, 17]
  involves: [toys]
  icon: car
  role: play

- id: pretend-campfire
  name: {en: "Felt campfire with marshmallows", es: "Fogata de fieltro con nubes"}
  about:
    en: "Logs, flames and roasting sticks for camping in the living room."
    es: "Troncos, llamas y palitos para acampar en el salón."
  search: {en: pretend campfire felt toy, es: fogata fieltro juguete}
  interests: [camping]
  ages: [3, 7]
  price: [16, 28]
  involves: [toys]
  icon: flame-kindling
  role: play
  appeal: delight

- id: wooden-animal-peg-puzzle
  name: {en: "Chunky farm animal puzzle", es: "Puzle grueso de animales de granja"}
  about:
    en: "The thick pieces stand up to be played with."
    es: "Las piezas, muy gruesas, se tienen en pie para jugar."
  search: {en: chunky farm animal puzzle, es: puzle encajable animales granja}
  interests: [animals, puzzles]
  suits: [child]
  ages: [2, 4]
  price: [9, 16]
  involves: [toys]
  icon: puzzle
  role: play
  kinds: [educational]

- id: crinkle-tunnel-for-cats
  name: {en: Crinkly play tunnel for a cat, es: Túnel crujiente para gatos}
  about:
    en: "A hideout to ambush ankles from, which folds flat afterwards."
    es: "Un escondite para emboscar tobillos, que luego se pliega."
  search: {en: cat crinkle play tunnel, es: túnel para gatos plegable}
  interests: [cats]
  ages: [8, 99]
  price: [10, 18]
  icon: cat
  role: play

- id: soft-horse-finishing-brush
  name: {en: Soft finishing brush for a horse, es: Cepillo suave para caballos}
  about:
    en: "The last brush of the grooming, the one that brings up the shine."
    es: "El último cepillo del aseo, el que saca el brillo."
  search: {en: horse soft finishing brush, es: cepillo suave caballo}
  interests: [horses]
  ages: [8, 99]
  price: [9, 17]
  icon: brush
  role: gear

- id: wine-aerating-pourer
  name: {en: Aerating pourer, es: Vertedor aireador}
  about:
    en: "Opens up a young red as it is poured, with no drips."
    es: "Abre un tinto joven al servirlo, y no gotea."
  search: {en: wine aerator pourer, es: aireador vertedor vino}
  interests: [wine]
  ages: [18, 99]
  price: [9, 17]
  involves: [alcohol]
  icon: wine
  role: gear
  level: basic
  appeal: dull

- id: dried-citrus-garnishes
  name: {en: Jar of dried citrus wheels, es: Tarro de cítricos deshidratados}
  about:
    en: "A bar-style garnish for every drink, with nothing to slice."
    es: "Un adorno de barra para cada copa, sin cortar nada."
  search: {en: dehydrated citrus cocktail garnish, es: cítricos deshidratados coctelería}
  interests: [cocktails]
  ages: [18, 99]
  price: [9, 17]
  involves: [alcohol, food]
  icon: citrus
  role: supply
  kinds: [consumable]

- id: steel-garnish-picks
  name: {en: Steel garnish picks, es: Pinchos de acero para cóctel}
  about:
    en: "They turn an olive or a cherry into an occasion."
    es: "Convierten una aceituna o una guinda en una ocasión."
  search: {en: stainless steel cocktail picks, es: pinchos cóctel acero inoxidable}
  interests: [cocktails]
  ages: [18, 99]
  price: [7, 13]
  involves: [alcohol]
  icon: martini
  role: gear
  appeal: dull

- id: ticket-stub-album
  name: {en: Album for ticket stubs, es: Álbum para entradas}
  about:
    en: "A page for every gig, film and match, with room for a note."
    es: "Una página para cada concierto, película o partido, con sitio para una nota."
  search: {en: ticket stub album, es: álbum para guardar entradas}
  interests: [music, movies, theater]
  ages: [12, 99]
  price: [10, 18]
  icon: ticket
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: film-watching-log
  name: {en: Log of films watched, es: Diario de películas vistas}
  about:
    en: "Room for the cast, a verdict and the line worth quoting."
    es: "Con sitio para el reparto, el veredicto y la frase que citar."
  search: {en: movie review journal, es: diario de películas}
  interests: [movies, horror]
  ages: [12, 99]
  price: [8, 14]
  icon: clapperboard
  role: keepsake
  needs: [sight]

- id: episode-recipe-cookbook
  name: {en: Cookbook of the show they love, es: Recetario de su serie favorita}
  about:
    en: "What the characters eat, ready for the next rewatch."
    es: "Lo que comen los personajes, listo para volver a verla."
  search: {en: official tv show cookbook, es: recetario oficial serie}
  interests: [tv series]
  ages: [13, 99]
  price: [11, 19]
  involves: [books]
  icon: tv
  role: learn
  appeal: delight
  needs: [sight]

- id: superhero-playing-cards
  name: {en: Deck with classic comic covers, es: Baraja con portadas clásicas de cómic}
  about:
    en: "A different hero's cover on every card."
    es: "La portada de un héroe distinto en cada carta."
  search: {en: marvel comic covers playing cards, es: baraja cartas marvel}
  interests: [superheroes, comics]
  ages: [8, 99]
  price: [7, 13]
  icon: spade
  role: play
  appeal: dull
  needs: [sight]

- id: disney-enamel-pin
  name: {en: Enamel pin of a favorite character, es: Pin esmaltado de su personaje favorito}
  about:
    en: "The start of a collection, or the one that it is missing."
    es: "El comienzo de una colección, o el que le falta."
  search: {en: official disney enamel pin, es: pin disney oficial}
  interests: [disney]
  ages: [8, 99]
  price: [8, 16]
  icon: star
  role: wear

- id: shirley-jackson-hill-house
  name: {en: The Haunting of Hill House, es: La maldición de Hill House}
  about:
    en: "Shirley Jackson's short novel, which most ghost stories since have copied."
    es: "La novela breve de Shirley Jackson que casi todas las de fantasmas han imitado."
  search: {en: the haunting of hill house book, es: la maldición de hill house libro}
  interests: [horror]
  ages: [15, 99]
  price: [9, 17]
  involves: [books]
  icon: ghost
  role: read
  needs: [sight]

- id: tennis-overgrip-pack
  name: {en: Fresh grips and string dampeners, es: Overgrips y antivibradores}
  about:
    en: "The cheapest way to make an old racket feel new."
    es: "La forma más barata de estrenar una raqueta vieja."
  search: {en: tennis overgrip dampener set, es: overgrips antivibradores tenis}
  interests: [tennis]
  ages: [10, 99]
  price: [8, 16]
  icon: circle-dot
  role: supply
  appeal: dull
  kinds: [practical]

- id: baseball-scorebook
  name: {en: Pocket scorebook for the stands, es: Libreta de anotación de béisbol}
  about:
    en: "Every game they go to, kept pitch by pitch."
    es: "Cada partido al que va, anotado lanzamiento a lanzamiento."
  search: {en: baseball fan scorebook, es: libreta anotación béisbol}
  interests: [baseball]
  ages: [11, 99]
  price: [9, 17]
  icon: notebook-pen
  role: keepsake
  level: expert
  appeal: delight
  needs: [sight]

- id: glass-jar-of-long-matches
  name: {en: Apothecary jar of long matches, es: Frasco de cerillas largas}
  about:
    en: "They reach the bottom of a deep candle, and look good beside it."
    es: "Llegan al fondo de una vela honda y quedan bien a su lado."
  search: {en: decorative long matches glass jar, es: cerillas largas frasco decorativo}
  interests: [candles]
  ages: [18, 99]
  price: [9, 17]
  involves: [candles, decor]
  icon: flame
  role: supply

- id: shaving-soap-in-a-bowl
  name: {en: Shaving soap in a wooden bowl, es: Jabón de afeitar en cuenco de madera}
  about:
    en: "Months of thick lather, for a slower and closer shave."
    es: "Meses de espuma densa, para un afeitado más lento y apurado."
  search: {en: shaving soap wooden bowl, es: jabón afeitar cuenco madera}
  interests: [grooming]
  ages: [16, 99]
  price: [9, 17]
  involves: [cosmetics, scent]
  icon: droplets
  role: supply
  kinds: [consumable]

- id: first-clay-tool-roll
  name: {en: Roll of trimming and carving tools, es: Estuche de herramientas para arcilla}
  about:
    en: "Their own set, so they needn't share the studio's blunt ones."
    es: "Un juego propio, para no compartir las gastadas del taller."
  search: {en: pottery trimming tools set, es: herramientas modelar cerámica}
  interests: [pottery]
  ages: [12, 99]
  price: [9, 17]
  involves: [tools]
  icon: wrench
  role: gear
  level: basic
  needs: [hands]

- id: golf-groove-brush
  name: {en: Club brush with a water spray, es: Cepillo para palos de golf con pulverizador}
  about:
    en: Clips to the bag and cleans the grooves between shots.
    es: Se cuelga de la bolsa y limpia las estrías entre golpes.
  search: {en: golf club brush water spray, es: cepillo palos golf}
  interests: [golf]
  ages: [12, 99]
  price: [8, 14]
  icon: brush
  role: gear
  appeal: dull
  kinds: [practical]
