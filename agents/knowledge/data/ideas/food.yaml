- id: microplane-zester
  name: {en: Fine rasp zester, es: Rallador fino de cocina}
  about:
    en: "Turns lemon peel, garlic and nutmeg to snow in a few strokes."
    es: "Ralla piel de limón, ajo y nuez moscada en unas pocas pasadas."
  search: {en: microplane zester grater, es: rallador zester microplane}
  interests: [cooking]
  ages: [14, 99]
  price: [14, 20]
  involves: [kitchen]
  icon: citrus
  role: gear
  level: basic
  kinds: [practical]
  needs: [hands]

- id: salt-fat-acid-heat
  name: {en: 'Salt, Fat, Acid, Heat, by Samin Nosrat', es: 'Sal, grasa, ácido, calor, de Samin Nosrat'}
  about:
    en: "An illustrated book that teaches why food works, so recipes become optional."
    es: "Un libro ilustrado que explica por qué funciona un plato, para cocinar sin receta."
  search: {en: salt fat acid heat cookbook, es: libro sal grasa ácido calor}
  interests: [cooking]
  ages: [14, 99]
  price: [20, 30]
  involves: [books]
  icon: book-open
  role: learn
  level: basic
  kinds: [educational]
  needs: [sight]

- id: olive-wood-salt-cellar
  name: {en: Olive wood salt cellar, es: Salero de madera de olivo}
  about:
    en: "The lid swivels with one hand, so a pinch of salt is always by the stove."
    es: "La tapa gira con una mano y deja la pizca de sal siempre junto al fuego."
  search: {en: olive wood salt cellar, es: salero madera de olivo con tapa}
  interests: [cooking]
  suits: [host]
  ages: [18, 99]
  price: [15, 25]
  involves: [kitchen]
  icon: cooking-pot
  role: upgrade

- id: gnocchi-board-ravioli-stamps
  name: {en: Gnocchi board and ravioli stamps, es: Tabla de ñoquis y sellos para raviolis}
  about:
    en: "Small wood and brass tools for a slow Sunday of fresh pasta."
    es: "Pequeños utensilios de madera y latón para un domingo de pasta fresca."
  search: {en: gnocchi board ravioli stamp set, es: tabla ñoquis sellos raviolis}
  interests: [cooking]
  ages: [12, 99]
  price: [14, 24]
  involves: [kitchen, gluten]
  icon: wheat
  role: gear
  appeal: delight
  needs: [hands]

- id: granite-mortar-pestle
  name: {en: Granite mortar and pestle, es: Mortero de granito}
  about:
    en: "Heavy enough to stay put while pounding pesto, curry paste or whole spices."
    es: "Pesa lo bastante para no moverse al machacar pesto, curri o especias."
  search: {en: granite mortar and pestle, es: mortero de granito grande}
  interests: [cooking, spicy food, asian food]
  ages: [16, 99]
  price: [26, 42]
  involves: [kitchen]
  icon: soup
  role: gear
  needs: [hands]

- id: world-spice-blend-tins
  name: {en: Spice blends from around the world, es: Mezclas de especias del mundo}
  about:
    en: "Tins of za'atar, berbere and ras el hanout to wake up weeknight dinners."
    es: "Latas de zaatar, berbere y ras el hanout para animar las cenas de diario."
  search: {en: world spice blends gift set, es: set especias del mundo regalo}
  interests: [cooking, plant-based cooking]
  ages: [16, 99]
  price: [28, 45]
  involves: [food]
  icon: leaf
  role: supply
  kinds: [consumable]

- id: japanese-santoku-knife
  name: {en: Japanese santoku knife, es: Cuchillo santoku japonés}
  about:
    en: "A thin, hard blade that makes slicing onions a pleasure."
    es: "Una hoja fina y dura con la que da gusto cortar cebolla."
  search: {en: japanese santoku knife vg10, es: cuchillo santoku japonés}
  interests: [cooking, asian food]
  ages: [18, 99]
  price: [70, 125]
  involves: [kitchen, blades]
  icon: slice
  role: upgrade
  kinds: [luxury]
  needs: [sight, hands]

- id: carbon-steel-paella-pan
  name: {en: Paella pan with its own burner, es: Paellera con quemador}
  about:
    en: "An even ring of flame under a wide steel pan, for feeding ten outdoors."
    es: "Un aro de fuego uniforme bajo una paellera ancha, para dar de comer a diez al aire libre."
  search: {en: paella pan and burner set, es: paellera con quemador y soporte}
  interests: [cooking, barbecue]
  ages: [18, 99]
  price: [85, 150]
  involves: [kitchen]
  icon: cooking-pot
  role: gear
  level: expert
  needs: [space]

- id: fresh-pasta-workshop
  name: {en: Fresh pasta workshop, es: Taller de pasta fresca}
  about:
    en: "An evening rolling and filling pasta with a chef, then eating the results."
    es: "Una tarde estirando y rellenando pasta con un chef, con cena al final."
  search: {en: pasta making class gift voucher, es: taller de pasta fresca regalo}
  interests: [cooking, fine dining]
  ages: [14, 99]
  price: [60, 100]
  involves: [outings, food, gluten]
  form: experience
  icon: chef-hat
  role: learn
  appeal: delight
  needs: [hands, mobility]

- id: child-safe-knife-apron-set
  name: {en: Child-safe knives and apron, es: Cuchillos seguros y delantal infantil}
  about:
    en: "Nylon knives that cut real fruit and vegetables, with an apron that fits."
    es: "Cuchillos de nailon que cortan fruta y verdura de verdad, con un delantal de su talla."
  search: {en: kids cooking set safe knives apron, es: set cocina niños cuchillos seguros delantal}
  interests: [cooking]
  ages: [4, 10]
  price: [16, 26]
  involves: [kitchen, mess]
  icon: carrot
  role: gear
  kinds: [educational]
  needs: [hands]

- id: picture-recipe-cookbook
  name: {en: Step-by-step picture cookbook, es: Recetario infantil paso a paso}
  about:
    en: "Every step has a photo, so a young cook can take charge of dinner."
    es: "Cada paso lleva una foto, para que pueda encargarse de la cena."
  search: {en: kids step by step cookbook, es: libro cocina niños paso a paso}
  interests: [cooking, baking]
  ages: [6, 12]
  price: [12, 20]
  involves: [books]
  icon: book-image
  role: learn
  kinds: [educational]
  needs: [sight]

- id: banneton-and-lame
  name: {en: Proofing basket and bread lame, es: Banetón y cuchilla de panadero}
  about:
    en: "The two tools behind a loaf with flour rings and a crisp ear."
    es: "Los dos utensilios que dan al pan sus anillos de harina y su greña."
  search: {en: banneton proofing basket bread lame, es: banneton con cuchilla de pan}
  interests: [baking]
  ages: [16, 99]
  price: [16, 26]
  involves: [kitchen, blades, gluten]
  icon: wheat
  role: gear
  level: basic
  kinds: [practical]
  needs: [hands]

- id: embossed-rolling-pin
  name: {en: Embossed rolling pin, es: Rodillo con relieve}
  about:
    en: "Prints a pattern across a whole sheet of cookie dough in one pass."
    es: "Estampa un dibujo en toda la masa de galletas de una sola pasada."
  search: {en: embossed wooden rolling pin, es: rodillo de madera con relieve}
  interests: [baking]
  ages: [8, 99]
  price: [14, 24]
  involves: [kitchen]
  icon: cookie
  role: gear
  appeal: delight
  needs: [hands]

- id: vanilla-bean-paste
  name: {en: Madagascar vanilla bean paste, es: Pasta de vainilla de Madagascar}
  about:
    en: "The speckled, fragrant ingredient that bakers ration when they buy it themselves."
    es: "El ingrediente aromático que se usa con cuentagotas cuando lo paga uno mismo."
  search: {en: madagascar vanilla bean paste, es: pasta de vainilla de madagascar}
  interests: [baking]
  ages: [14, 99]
  price: [15, 25]
  involves: [food]
  icon: flower
  role: supply
  level: expert
  appeal: delight
  kinds: [consumable]

- id: cake-turntable-piping-set
  name: {en: Cake turntable and piping set, es: Plato giratorio y boquillas de repostería}
  about:
    en: "A smooth-spinning stand, scrapers and tips for bakery-neat frosting."
    es: "Base giratoria, espátulas y boquillas para un acabado de pastelería."
  search: {en: aluminum cake turntable decorating kit, es: plato giratorio tartas kit boquillas}
  interests: [baking]
  ages: [10, 99]
  price: [30, 50]
  involves: [kitchen, sweets]
  icon: cake
  role: gear
  needs: [sight, hands]

- id: swirl-bundt-pan
  name: {en: Cast aluminum swirl Bundt pan, es: Molde bundt de aluminio fundido}
  about:
    en: "Sharp ridges make a plain cake look finished with no icing at all."
    es: "Sus aristas hacen lucir un bizcocho sencillo sin decorarlo."
  search: {en: nordic ware heritage bundt pan, es: molde bundt nordic ware}
  interests: [baking]
  ages: [14, 99]
  price: [32, 48]
  involves: [kitchen]
  icon: cake-slice
  role: upgrade
  level: expert

- id: croissant-lamination-class
  name: {en: Croissant-making morning, es: Taller de cruasanes}
  about:
    en: "A pastry chef teaches the folds that are hardest to learn from a book."
    es: "Un pastelero enseña los pliegues más difíciles de aprender en un libro."
  search: {en: croissant baking class voucher, es: taller de croissants regalo}
  interests: [baking]
  ages: [14, 99]
  price: [70, 120]
  involves: [outings, food, gluten, dairy]
  form: experience
  icon: croissant
  role: learn
  level: expert
  appeal: delight
  needs: [hands, mobility]

- id: junior-baker-tool-set
  name: {en: Real baking tools for small hands, es: Utensilios de repostería para manos pequeñas}
  about:
    en: "A whisk, rolling pin, cutters and cupcake cases that all work for real."
    es: "Batidor, rodillo, cortadores y moldes que sirven de verdad."
  search: {en: kids real baking set, es: set repostería niños utensilios reales}
  interests: [baking, cooking]
  ages: [4, 11]
  price: [18, 30]
  involves: [kitchen, mess]
  icon: chef-hat
  role: gear
  needs: [hands]

- id: regional-bbq-rubs
  name: {en: Regional barbecue rubs, es: Adobos secos para barbacoa}
  about:
    en: "Texas, Memphis and Kansas City seasonings to compare over a summer."
    es: "Mezclas de Texas, Memphis y Kansas City para comparar todo el verano."
  search: {en: bbq rub gift set, es: set especias rub barbacoa}
  interests: [barbecue]
  ages: [16, 99]
  price: [16, 28]
  involves: [food, meat]
  icon: flame
  role: supply
  kinds: [consumable]

- id: cast-iron-smash-press
  name: {en: Cast iron burger press, es: Prensa de hierro para hamburguesas}
  about:
    en: "Flattens patties on the griddle for lacy, crisp edges."
    es: "Aplasta la carne en la plancha y deja los bordes crujientes."
  search: {en: cast iron smash burger press, es: prensa smash burger hierro}
  interests: [barbecue, cooking]
  ages: [16, 99]
  price: [15, 25]
  involves: [kitchen, meat]
  icon: hamburger
  role: gear
  kinds: [practical]
  needs: [hands]

- id: smoker-box-wood-chips
  name: {en: Smoker box with wood chips, es: Caja de ahumar con astillas}
  about:
    en: "Gives a gas grill the taste of hickory, apple or cherry smoke."
    es: "Da a una parrilla de gas el sabor del humo de nogal, manzano o cerezo."
  search: {en: smoker box wood chips set, es: caja ahumador barbacoa con astillas}
  interests: [barbecue]
  ages: [18, 99]
  price: [16, 28]
  involves: [kitchen]
  icon: flame-kindling
  role: gear
  level: basic
  needs: [space]

- id: waxed-canvas-grill-apron
  name: {en: Waxed canvas grill apron, es: Delantal de lona encerada}
  about:
    en: "Shrugs off sparks and grease, with pockets for tongs and a towel."
    es: "Resiste chispas y grasa, y tiene bolsillos para las pinzas y el paño."
  search: {en: waxed canvas grill apron, es: delantal parrillero lona encerada}
  interests: [barbecue, cooking]
  ages: [18, 99]
  price: [30, 50]
  involves: [clothing, kitchen, leather]
  icon: shirt
  role: wear
  kinds: [practical]

- id: asado-carving-set
  name: {en: 'Carving knife, fork and grooved board', es: Juego de trinchar con tabla}
  about:
    en: "For slicing a roast at the table while the groove catches the juices."
    es: "Para cortar el asado en la mesa mientras la ranura recoge el jugo."
  search: {en: bbq carving knife fork board set, es: set asado tabla cuchillo tenedor}
  interests: [barbecue]
  ages: [18, 99]
  price: [38, 65]
  involves: [kitchen, blades, meat]
  icon: utensils-crossed
  role: gear
  needs: [sight, hands]

- id: wireless-meat-probe
  name: {en: Wireless meat thermometer, es: Termómetro de carne inalámbrico}
  about:
    en: "Tells a phone when the roast is ready, so the cook can join the party."
    es: "Avisa al teléfono cuando la carne está lista, sin vigilar la parrilla."
  search: {en: wireless smart meat thermometer, es: termómetro carne inalámbrico}
  interests: [barbecue, cooking]
  ages: [18, 99]
  price: [65, 110]
  involves: [kitchen, electronics, meat]
  icon: thermometer
  role: upgrade
  level: expert
  kinds: [practical, geeky]

- id: butchery-workshop
  name: {en: Hands-on butchery workshop, es: Taller práctico de carnicería}
  about:
    en: "A butcher shows where each cut comes from and how to grill it."
    es: "Un carnicero enseña de dónde sale cada corte y cómo asarlo."
  search: {en: butchery class gift voucher, es: taller cortes de carne parrilla regalo}
  interests: [barbecue]
  ages: [18, 99]
  price: [95, 160]
  involves: [outings, food, meat, blades]
  form: experience
  icon: beef
  role: learn
  level: expert
  appeal: delight
  needs: [sight, hands, mobility]

- id: vietnamese-phin-set
  name: {en: Vietnamese phin filter and coffee, es: Filtro phin con café vietnamita}
  about:
    en: "A little steel dripper that brews a slow, strong cup, good over ice."
    es: "Un pequeño filtro de acero para un café lento e intenso, ideal con hielo."
  search: {en: vietnamese phin coffee filter kit, es: filtro phin café vietnamita}
  interests: [coffee]
  ages: [16, 99]
  price: [14, 24]
  involves: [caffeine, food, kitchen]
  icon: coffee
  role: gear
  kinds: [quirky]

- id: single-origin-coffee-trio
  name: {en: Three single-origin coffees, es: Tres cafés de origen}
  about:
    en: "Small bags from Ethiopia, Colombia and Sumatra to taste side by side."
    es: "Bolsitas de Etiopía, Colombia y Sumatra para catar una junto a otra."
  search: {en: single origin coffee sampler, es: pack degustación café de origen}
  interests: [coffee]
  suits: [colleague, host]
  ages: [16, 99]
  price: [16, 28]
  involves: [caffeine, food]
  icon: bean
  role: supply
  level: expert
  appeal: delight
  kinds: [consumable]

- id: cold-brew-bottle
  name: {en: Glass cold brew bottle, es: Botella para café en frío}
  about:
    en: "Steeps overnight in the fridge door and pours a smooth, sweet coffee."
    es: "Reposa toda la noche en el refrigerador y da un café suave y dulce."
  search: {en: hario cold brew coffee bottle, es: botella cold brew hario}
  interests: [coffee]
  ages: [16, 99]
  price: [18, 26]
  involves: [caffeine, kitchen]
  icon: glass-water
  role: gear
  kinds: [practical]

- id: aeropress-brewer
  name: {en: AeroPress coffee maker, es: Cafetera AeroPress}
  about:
    en: "Brews a clean cup in two minutes, at a desk or a campsite."
    es: "Prepara una taza limpia en dos minutos, en la oficina o en el campo."
  search: {en: aeropress coffee maker, es: cafetera aeropress}
  interests: [coffee]
  ages: [16, 99]
  price: [35, 50]
  involves: [caffeine, kitchen]
  icon: cylinder
  role: gear
  level: basic

- id: steel-burr-hand-grinder
  name: {en: Steel burr hand grinder, es: Molinillo manual de muelas de acero}
  about:
    en: "An even grind improves a cup more than any other upgrade."
    es: "Una molienda uniforme mejora la taza más que cualquier otro cambio."
  search: {en: manual coffee grinder steel burr, es: molinillo café manual muelas acero}
  interests: [coffee]
  ages: [16, 99]
  price: [40, 70]
  involves: [caffeine, kitchen]
  icon: cog
  role: upgrade
  needs: [hands]

- id: gooseneck-kettle
  name: {en: Temperature-control gooseneck kettle, es: Hervidor de cuello de cisne regulable}
  about:
    en: "Holds the exact degree and pours a thin, steady stream."
    es: "Mantiene la temperatura exacta y vierte un chorro fino y constante."
  search: {en: electric gooseneck kettle temperature control, es: hervidor cuello de cisne temperatura regulable}
  interests: [coffee, tea]
  ages: [16, 99]
  price: [65, 120]
  involves: [kitchen, electronics, caffeine]
  icon: thermometer
  role: upgrade
  level: expert
  kinds: [luxury]

- id: roastery-cupping-session
  name: {en: Cupping session at a roastery, es: Cata de café en un tostadero}
  about:
    en: "Slurp a table of coffees the way buyers do, guided by the roaster."
    es: "Una mesa de cafés catados como lo hacen los profesionales, con guía."
  search: {en: coffee cupping tasting experience, es: cata de café experiencia regalo}
  interests: [coffee]
  ages: [16, 99]
  price: [30, 55]
  involves: [caffeine, outings, food]
  form: experience
  icon: ticket
  role: outing
  level: expert
  appeal: delight
  kinds: [educational]

- id: world-atlas-of-coffee
  name: {en: The World Atlas of Coffee, es: El atlas mundial del café}
  about:
    en: "James Hoffmann's tour of where beans grow and how to brew them."
    es: "El recorrido de James Hoffmann por los orígenes del grano y su preparación."
  search: {en: world atlas of coffee hoffmann, es: atlas mundial del café hoffmann}
  interests: [coffee]
  ages: [16, 99]
  price: [22, 35]
  involves: [books, caffeine]
  icon: book-open
  role: read
  kinds: [educational]
  needs: [sight]

- id: blooming-tea-flowers
  name: {en: Blooming tea flowers, es: Flores de té}
  about:
    en: "Hand-tied bundles that open into a flower in hot water."
    es: "Bolitas atadas a mano que se abren como una flor en el agua caliente."
  search: {en: blooming flowering tea gift, es: flores de té regalo}
  interests: [tea]
  suits: [colleague, teacher]
  ages: [14, 99]
  price: [12, 22]
  involves: [food, caffeine]
  icon: flower-2
  role: treat
  kinds: [consumable]
  needs: [sight]

- id: glass-infuser-teapot
  name: {en: Glass teapot with infuser, es: Tetera de vidrio con infusor}
  about:
    en: "Gives loose leaves room to unfurl and shows when the color is right."
    es: "Deja que las hojas se abran y permite ver cuándo el color es el justo."
  search: {en: glass teapot with infuser, es: tetera de vidrio con infusor}
  interests: [tea]
  ages: [14, 99]
  price: [16, 28]
  involves: [kitchen]
  icon: coffee
  role: gear
  level: basic

- id: herbal-evening-tisanes
  name: {en: Caffeine-free evening infusions, es: Infusiones de noche sin cafeína}
  about:
    en: "Chamomile, rooibos and lemon verbena for the last cup of the day."
    es: "Manzanilla, rooibos y hierbaluisa para la última taza del día."
  search: {en: herbal tea sampler caffeine free, es: surtido infusiones sin teína regalo}
  interests: [tea, sleep, self-care]
  suits: [get well]
  ages: [14, 99]
  price: [14, 24]
  involves: [food]
  icon: leaf
  role: treat
  kinds: [consumable, cosy]

- id: matcha-whisk-bowl-set
  name: {en: 'Matcha bowl, whisk and powder', es: 'Cuenco, batidor y té matcha'}
  about:
    en: "Everything needed to whisk a frothy bowl the traditional way."
    es: "Todo lo necesario para batir un matcha espumoso a la manera tradicional."
  search: {en: matcha set bowl whisk ceremonial powder, es: set matcha cuenco batidor té}
  interests: [tea, asian food]
  ages: [14, 99]
  price: [30, 50]
  involves: [food, caffeine, kitchen]
  icon: soup
  role: gear
  needs: [hands]

- id: gongfu-travel-tea-set
  name: {en: Gongfu tea set in a case, es: Juego de té gongfu con estuche}
  about:
    en: "A small pot and cups for many short infusions of one good oolong."
    es: "Tetera y tacitas para sacar muchas infusiones cortas a un buen oolong."
  search: {en: gongfu travel tea set, es: juego de té gongfu de viaje}
  interests: [tea]
  ages: [16, 99]
  price: [28, 48]
  involves: [kitchen, mugs]
  icon: amphora
  role: gear
  level: expert
  appeal: delight

- id: cast-iron-tetsubin-set
  name: {en: Cast iron teapot with cups, es: Tetera de hierro fundido con tazas}
  about:
    en: "An enameled Japanese-style pot that stays warm through a long chat."
    es: "Una tetera esmaltada de estilo japonés que aguanta caliente toda la charla."
  search: {en: japanese cast iron teapot set, es: tetera hierro fundido japonesa con tazas}
  interests: [tea]
  ages: [18, 99]
  price: [55, 95]
  involves: [kitchen, mugs]
  icon: cooking-pot
  role: upgrade
  kinds: [luxury]

- id: afternoon-tea-for-two
  name: {en: Afternoon tea for two, es: Merienda inglesa para dos}
  about:
    en: "Tiers of sandwiches and scones, with a proper pot, somewhere grand."
    es: "Sándwiches, scones y una buena tetera en un salón elegante."
  search: {en: afternoon tea for two voucher, es: merienda afternoon tea para dos regalo}
  interests: [tea, fine dining]
  ages: [14, 99]
  price: [70, 130]
  involves: [outings, food, caffeine, sweets, gluten, dairy]
  form: experience
  icon: cake-slice
  role: outing
  appeal: delight
  kinds: [for two, luxury]

- id: double-hinged-corkscrew
  name: {en: Double-hinged waiter's corkscrew, es: Sacacorchos de dos tiempos}
  about:
    en: "The tool sommeliers carry, with a wooden handle and a foil knife."
    es: "El que llevan los sumilleres, con mango de madera y cortacápsulas."
  search: {en: wooden waiters corkscrew double hinged, es: sacacorchos dos tiempos madera}
  interests: [wine]
  ages: [21, 99]
  price: [12, 22]
  involves: [alcohol, kitchen]
  icon: bottle-wine
  role: gear
  level: basic
  needs: [hands]

- id: wine-vacuum-saver
  name: {en: Vacuum wine saver, es: Bomba de vacío para vino}
  about:
    en: "Keeps an open bottle fresh for days, so one glass is an option."
    es: "Conserva varios días una botella abierta, para tomar solo una copa."
  search: {en: vacuum wine saver stoppers, es: bomba de vacío vino tapones}
  interests: [wine]
  ages: [21, 99]
  price: [12, 20]
  involves: [alcohol, kitchen]
  icon: wine
  role: fix
  level: basic
  appeal: dull
  kinds: [practical]

- id: wine-folly-guide
  name: {en: Wine Folly visual guide, es: Guía visual Wine Folly}
  about:
    en: "Grapes, regions and pairings explained in charts instead of jargon."
    es: "Uvas, regiones y maridajes explicados con gráficos y sin jerga."
  search: {en: wine folly book, es: libro wine folly guía del vino}
  interests: [wine]
  ages: [21, 99]
  price: [17, 27]
  involves: [alcohol, books]
  icon: grape
  role: learn
  level: basic
  kinds: [educational]
  needs: [sight]

- id: wide-base-wine-decanter
  name: {en: Wide-base crystal decanter, es: Decantador de cristal de base ancha}
  about:
    en: "Opens up a young red and looks handsome on the table."
    es: "Airea un tinto joven y luce en la mesa."
  search: {en: crystal wine decanter, es: decantador de vino cristal}
  interests: [wine]
  ages: [21, 99]
  price: [30, 55]
  involves: [alcohol, kitchen]
  icon: flask-round
  role: upgrade
  kinds: [luxury]

- id: thin-crystal-wine-glasses
  name: {en: Pair of fine crystal wine glasses, es: Par de copas de cristal fino}
  about:
    en: "Thin rims and generous bowls that bring out a wine's aroma."
    es: "Borde fino y cáliz amplio para apreciar mejor el aroma."
  search: {en: riedel wine glasses set of 2, es: copas de vino riedel juego de 2}
  interests: [wine]
  ages: [21, 99]
  price: [38, 65]
  involves: [alcohol, kitchen]
  icon: wine
  role: upgrade
  level: expert
  kinds: [for two, luxury]

- id: vineyard-tour-for-two
  name: {en: Vineyard tour and tasting for two, es: Visita a una bodega con cata para dos}
  about:
    en: "A walk through the vines and the cellar, ending with a flight of wines."
    es: "Un paseo por las viñas y la bodega que termina con una cata."
  search: {en: winery tour tasting for two voucher, es: visita bodega con cata para dos}
  interests: [wine]
  ages: [21, 99]
  price: [70, 130]
  involves: [alcohol, outings]
  form: experience
  icon: grape
  role: outing
  appeal: delight
  kinds: [for two]
  needs: [mobility]

- id: blind-wine-tasting-kit
  name: {en: Blind tasting party kit, es: Juego de cata a ciegas}
  about:
    en: "Numbered bottle sleeves and scorecards to see who can really tell."
    es: "Fundas numeradas y fichas para descubrir quién distingue de verdad."
  search: {en: blind wine tasting kit, es: juego cata a ciegas vino}
  interests: [wine]
  ages: [21, 99]
  price: [22, 36]
  involves: [alcohol]
  icon: venetian-mask
  role: play
  level: expert
  appeal: delight

- id: wall-opener-cap-catcher
  name: {en: Wall opener with magnetic cap catcher, es: Abrebotellas de pared con imán}
  about:
    en: "Pops the cap and holds it in a growing cluster underneath."
    es: "Abre la botella y deja la chapa pegada debajo."
  search: {en: wall mounted bottle opener magnetic, es: abrebotellas de pared magnético}
  interests: [beer]
  ages: [21, 99]
  price: [15, 26]
  involves: [alcohol, decor]
  icon: magnet
  role: gear
  kinds: [quirky]

- id: teku-beer-glasses
  name: {en: Pair of stemmed beer glasses, es: Par de copas de cata de cerveza}
  about:
    en: "The flared shape that breweries use to show off hop aroma."
    es: "La forma que usan las cervecerías para realzar el aroma del lúpulo."
  search: {en: teku beer glass set, es: copas teku cerveza}
  interests: [beer]
  ages: [21, 99]
  price: [17, 27]
  involves: [alcohol, kitchen]
  icon: beer
  role: upgrade
  kinds: [for two]

- id: tasting-beer-mosher
  name: {en: 'Tasting Beer, by Randy Mosher', es: 'Cómo catar cerveza, de Randy Mosher'}
  about:
    en: "Styles, history and how to name the flavors in the glass."
    es: "Estilos, historia y cómo poner nombre a los sabores del vaso."
  search: {en: tasting beer randy mosher, es: cómo catar cerveza randy mosher}
  interests: [beer]
  ages: [21, 99]
  price: [15, 25]
  involves: [alcohol, books]
  icon: book-open
  role: learn
  kinds: [educational]
  needs: [sight]

- id: one-gallon-brewing-kit
  name: {en: Small-batch brewing kit, es: Kit para elaborar cerveza en casa}
  about:
    en: "Grain, hops and a fermenter for ten bottles made on the stove."
    es: "Malta, lúpulo y fermentador para hacer diez botellas en la cocina."
  search: {en: 1 gallon beer making kit, es: kit elaboración cerveza artesanal}
  interests: [beer]
  ages: [21, 99]
  price: [42, 65]
  involves: [alcohol, food, gluten, mess]
  icon: hop
  role: project
  level: basic
  needs: [hands, space]

- id: brewery-tour-flight
  name: {en: Brewery tour with a tasting flight, es: Visita a una cervecería con degustación}
  about:
    en: "See the tanks, smell the hops and taste the beer where it is made."
    es: "Ver los tanques, oler el lúpulo y probar la cerveza donde se hace."
  search: {en: brewery tour tasting voucher, es: visita cervecería artesanal con cata}
  interests: [beer]
  ages: [21, 99]
  price: [28, 50]
  involves: [alcohol, outings, gluten]
  form: experience
  icon: barrel
  role: outing
  needs: [mobility]

- id: pressurized-growler
  name: {en: Pressurized steel growler, es: Growler de acero presurizado}
  about:
    en: "A tabletop tap that keeps draft beer cold and fizzy."
    es: "Un grifo de mesa que mantiene la cerveza de barril fría y con gas."
  search: {en: pressurized growler with tap, es: growler presurizado con grifo}
  interests: [beer]
  ages: [21, 99]
  price: [75, 135]
  involves: [alcohol, kitchen]
  icon: gauge
  role: upgrade
  level: expert
  appeal: delight

- id: glencairn-glass-pair
  name: {en: Pair of Glencairn glasses, es: Par de copas Glencairn}
  about:
    en: "The tulip shape that distillers use to nose a dram."
    es: "La forma de tulipán con la que los destiladores aprecian el aroma."
  search: {en: glencairn whisky glass set of 2, es: copas glencairn whisky}
  interests: [whisky]
  ages: [21, 99]
  price: [16, 26]
  involves: [alcohol, kitchen]
  icon: glass-water
  role: gear
  level: basic
  kinds: [for two]

- id: large-ice-sphere-molds
  name: {en: Large ice sphere molds, es: Moldes para esferas de hielo}
  about:
    en: "One slow-melting ball chills a drink without drowning it."
    es: "Una sola bola que se derrite despacio y enfría sin aguar."
  search: {en: whiskey ice ball mold, es: molde esfera de hielo whisky}
  interests: [whisky, cocktails]
  ages: [21, 99]
  price: [12, 20]
  involves: [alcohol, kitchen]
  icon: snowflake
  role: gear
  level: basic
  appeal: dull

- id: whisky-flavor-wheel-log
  name: {en: Pocket whisky log with flavor wheels, es: Cuaderno de cata de whisky}
  about:
    en: "A page for each dram, with a wheel to chart smoke, fruit and spice."
    es: "Una página por whisky, con una rueda para marcar humo, fruta y especias."
  search: {en: whiskey tasting journal, es: cuaderno de cata whisky}
  interests: [whisky]
  ages: [21, 99]
  price: [10, 18]
  involves: [alcohol]
  icon: notebook-pen
  role: keepsake
  needs: [sight]

- id: single-malt-miniatures
  name: {en: Flight of single malt miniatures, es: Miniaturas de whisky de malta}
  about:
    en: "Five small drams from different regions, to find the next full bottle."
    es: "Cinco muestras de distintas regiones para elegir la próxima botella."
  search: {en: single malt whisky tasting set, es: set cata whisky miniaturas}
  interests: [whisky]
  ages: [21, 99]
  price: [40, 68]
  involves: [alcohol, food]
  icon: test-tubes
  role: treat
  level: expert
  appeal: delight
  kinds: [consumable]

- id: mini-oak-aging-barrel
  name: {en: One-liter oak aging barrel, es: Barrica de roble de un litro}
  about:
    en: "Charred inside, it deepens a plain spirit in a few weeks."
    es: "Tostada por dentro, da carácter a un destilado en pocas semanas."
  search: {en: 1 liter oak aging barrel, es: barrica de roble 1 litro}
  interests: [whisky, cocktails]
  ages: [21, 99]
  price: [42, 68]
  involves: [alcohol]
  icon: barrel
  role: project
  level: expert
  appeal: delight
  kinds: [quirky]

- id: cut-crystal-whisky-decanter
  name: {en: Cut crystal decanter and tumblers, es: Licorera y vasos de cristal tallado}
  about:
    en: "A weighty set that gives a favorite bottle a place on the sideboard."
    es: "Un juego con peso para lucir su whisky favorito en el aparador."
  search: {en: crystal whiskey decanter set, es: licorera cristal con vasos whisky}
  interests: [whisky]
  ages: [21, 99]
  price: [60, 110]
  involves: [alcohol, kitchen, decor]
  icon: gem
  role: display
  kinds: [luxury]

- id: distillery-warehouse-tasting
  name: {en: Distillery tour and cask tasting, es: Visita a una destilería con cata}
  about:
    en: "Follow the spirit from still to cask and taste it at several ages."
    es: "Seguir el whisky del alambique a la barrica y probarlo a distintas edades."
  search: {en: whiskey distillery tour voucher, es: cata de whisky experiencia regalo}
  interests: [whisky]
  ages: [21, 99]
  price: [40, 75]
  involves: [alcohol, outings]
  form: experience
  icon: ticket
  role: outing
  level: expert
  appeal: delight
  needs: [mobility]

- id: cocktail-bitters-trio
  name: {en: Trio of cocktail bitters, es: Trío de amargos para cócteles}
  about:
    en: "Aromatic, orange and chocolate dashes that change a familiar drink."
    es: "Unas gotas de amargo aromático, de naranja o de cacao cambian el trago de siempre."
  search: {en: cocktail bitters set, es: set bitters coctelería}
  interests: [cocktails]
  ages: [21, 99]
  price: [17, 27]
  involves: [alcohol, food]
  icon: pipette
  role: supply
  level: expert
  kinds: [consumable]

- id: gin-botanicals-box
  name: {en: Botanicals for gin and tonic, es: Botánicos para gin-tonic}
  about:
    en: "Juniper, pink pepper and dried citrus for a bar-style garnish."
    es: "Enebro, pimienta rosa y cítricos secos para servir como en un bar."
  search: {en: gin botanicals garnish kit, es: botánicos gin tonic estuche}
  interests: [cocktails]
  ages: [21, 99]
  price: [14, 24]
  involves: [alcohol, food]
  icon: citrus
  role: supply
  kinds: [consumable]

- id: japanese-jigger-bar-spoon
  name: {en: Japanese jigger and bar spoon, es: Medidor japonés y cuchara de bar}
  about:
    en: "Exact measures and a twisted spoon that spins through the ice."
    es: "Medidas exactas y una cuchara trenzada que gira entre el hielo."
  search: {en: japanese jigger bar spoon set, es: jigger japonés cuchara de bar}
  interests: [cocktails]
  ages: [21, 99]
  price: [13, 22]
  involves: [alcohol, kitchen]
  icon: hourglass
  role: gear
  level: basic
  needs: [hands]

- id: ribbed-coupe-glasses
  name: {en: Ribbed coupe glasses, es: Copas de cóctel acanaladas}
  about:
    en: "Four 1920s-style glasses for daiquiris, sours and champagne."
    es: "Cuatro copas de aire años veinte para daiquiris, sours y champán."
  search: {en: ribbed coupe glasses set of 4, es: copas coupé acanaladas cóctel}
  interests: [cocktails]
  ages: [21, 99]
  price: [28, 46]
  involves: [alcohol, kitchen]
  icon: martini
  role: upgrade
  level: expert

- id: cocktail-smoker-kit
  name: {en: Cocktail smoker kit, es: Ahumador de cócteles}
  about:
    en: "Fills the glass with oak or cherry smoke for an old fashioned with drama."
    es: "Llena el vaso de humo de roble o cerezo para un old fashioned de exhibición."
  search: {en: cocktail smoker kit with torch, es: ahumador de cócteles con soplete}
  interests: [cocktails, whisky]
  ages: [21, 99]
  price: [30, 52]
  involves: [alcohol, kitchen]
  icon: flame
  role: gear
  appeal: delight
  kinds: [quirky]

- id: bartender-masterclass
  name: {en: Evening behind the bar with a bartender, es: Clase de coctelería tras la barra}
  about:
    en: "Learn to shake, stir and balance three classics, and drink the homework."
    es: "Aprender a agitar y equilibrar tres clásicos, y beberse la tarea."
  search: {en: mixology class gift voucher, es: taller de coctelería regalo}
  interests: [cocktails]
  ages: [21, 99]
  price: [60, 100]
  involves: [alcohol, outings]
  form: experience
  icon: martini
  role: learn
  needs: [hands]

- id: bean-to-bar-flight
  name: {en: Bean-to-bar tasting flight, es: Tabletas de cacao de origen}
  about:
    en: "Dark bars from different countries that taste of berries, nuts or caramel."
    es: "Chocolates negros de varios países con notas de fruta, nuez o caramelo."
  search: {en: single origin chocolate tasting set, es: chocolate de origen pack degustación}
  interests: [chocolate]
  suits: [colleague, host, has everything]
  ages: [12, 99]
  price: [16, 28]
  involves: [food, sweets, nuts, dairy]
  icon: bean
  role: treat
  level: expert
  appeal: delight
  kinds: [consumable]

- id: drinking-chocolate-flakes
  name: {en: Tin of drinking chocolate flakes, es: Lata de chocolate a la taza en escamas}
  about:
    en: "Real shaved chocolate that melts into a thick, café-style cup."
    es: "Chocolate de verdad que se funde en una taza espesa."
  search: {en: drinking chocolate flakes tin, es: chocolate a la taza escamas lata}
  interests: [chocolate]
  ages: [4, 99]
  price: [12, 22]
  involves: [food, sweets, dairy]
  icon: coffee
  role: treat
  kinds: [consumable, cosy]

- id: chocolate-lollipop-kit
  name: {en: Chocolate lollipop kit, es: Kit de paletas de chocolate}
  about:
    en: "Melt, pour and sprinkle animal-shaped treats to share."
    es: "Para fundir, moldear y decorar figuras de animales y compartirlas."
  search: {en: kids chocolate lollipop making kit, es: kit piruletas de chocolate niños}
  interests: [chocolate, candy, baking]
  ages: [5, 12]
  price: [12, 22]
  involves: [food, sweets, dairy, mess]
  icon: lollipop
  role: project
  kinds: [consumable]
  needs: [hands]

- id: chocolatier-praline-box
  name: {en: Chocolatier's box of pralines, es: Caja de bombones artesanos}
  about:
    en: "Two dozen ganaches and caramels, with a map to choose by."
    es: "Dos docenas de ganaches y caramelos, con una guía para elegir."
  search: {en: artisan chocolate praline gift box, es: caja bombones artesanos}
  interests: [chocolate]
  suits: [romantic, host]
  ages: [12, 99]
  price: [30, 52]
  involves: [food, sweets, dairy, nuts]
  icon: gift
  role: treat
  kinds: [consumable, luxury]

- id: tabletop-chocolate-fountain
  name: {en: Tabletop chocolate fountain, es: Fuente de chocolate de mesa}
  about:
    en: "Turns strawberries and marshmallows into the main event of a party."
    es: "Convierte unas fresas en el centro de cualquier fiesta."
  search: {en: small chocolate fountain, es: fuente de chocolate pequeña}
  interests: [chocolate, candy]
  ages: [8, 99]
  price: [30, 50]
  involves: [sweets, kitchen, electronics, mess]
  icon: dessert
  role: play
  kinds: [quirky]

- id: truffle-tempering-workshop
  name: {en: Truffle-making workshop, es: Taller de trufas y bombones}
  about:
    en: "Temper, fill and dip with a chocolatier, then take a box home."
    es: "Templar, rellenar y bañar con un chocolatero, y llevarse una caja."
  search: {en: chocolate making workshop voucher, es: taller de bombones regalo}
  interests: [chocolate, baking]
  ages: [12, 99]
  price: [60, 100]
  involves: [outings, food, sweets, dairy, nuts]
  form: experience
  icon: chef-hat
  role: learn
  appeal: delight
  needs: [hands]

- id: mozzarella-ricotta-kit
  name: {en: Mozzarella and ricotta kit, es: Kit de mozzarella y ricota}
  about:
    en: "Rennet, cloth and a thermometer turn milk into warm cheese in an hour."
    es: "Con cuajo, tela y termómetro, la leche se vuelve queso en una hora."
  search: {en: mozzarella ricotta cheese making kit, es: kit para hacer queso mozzarella}
  interests: [cheese, cooking, pizza]
  ages: [12, 99]
  price: [17, 27]
  involves: [food, dairy, kitchen]
  icon: milk
  role: project
  appeal: delight
  needs: [hands]

- id: stoneware-brie-baker
  name: {en: Stoneware brie baker, es: Cazuelita para hornear queso}
  about:
    en: "Takes a whole brie from oven to table, molten and ready for bread."
    es: "Lleva un brie entero del horno a la mesa, fundido y listo para untar."
  search: {en: ceramic brie baker with lid, es: cazuela cerámica para hornear camembert}
  interests: [cheese]
  ages: [18, 99]
  price: [16, 28]
  involves: [kitchen, dairy]
  icon: cooking-pot
  role: gear

- id: cheese-pairing-preserves
  name: {en: Preserves to pair with cheese, es: Confituras para acompañar quesos}
  about:
    en: "Fig, quince and onion in small jars, each for a different wedge."
    es: "Higo, membrillo y cebolla en tarritos, cada uno para un queso distinto."
  search: {en: cheese pairing jam gift set, es: mermeladas para quesos pack}
  interests: [cheese, fine dining]
  ages: [16, 99]
  price: [15, 26]
  involves: [food, sweets]
  icon: cherry
  role: treat
  level: expert
  kinds: [consumable]

- id: marble-cheese-board-knives
  name: {en: Marble cheese board with knives, es: Tabla de mármol con cuchillos de queso}
  about:
    en: "Cool stone, and the right blade for soft, hard and crumbly cheeses."
    es: "Piedra fresca y la hoja adecuada para quesos blandos y curados."
  search: {en: marble cheese board knife set, es: tabla quesos mármol con cuchillos}
  interests: [cheese, wine]
  suits: [host, new home]
  ages: [18, 99]
  price: [32, 55]
  involves: [kitchen, blades, dairy]
  icon: slice
  role: gear
  level: basic

- id: cheesemonger-selection
  name: {en: Cheesemonger's selection, es: Selección de quesos artesanos}
  about:
    en: "Four farmhouse cheeses, sent ripe, with notes on each."
    es: "Cuatro quesos de granja en su punto, con una ficha de cada uno."
  search: {en: artisan cheese gift box, es: lote quesos artesanos regalo}
  interests: [cheese, fine dining]
  ages: [16, 99]
  price: [42, 70]
  involves: [food, dairy]
  icon: package-open
  role: treat
  level: expert
  appeal: delight
  kinds: [consumable, luxury]

- id: raclette-table-grill
  name: {en: Raclette table grill, es: Raclette de mesa}
  about:
    en: "Everyone melts their own little pan, and dinner lasts all evening."
    es: "Cada cual funde su sartencita y la cena dura toda la noche."
  search: {en: raclette table grill, es: raclette eléctrica 8 personas}
  interests: [cheese]
  ages: [18, 99]
  price: [65, 120]
  involves: [kitchen, electronics, dairy]
  icon: heater
  role: gear
  appeal: delight

- id: sichuan-chili-crisp
  name: {en: Sichuan chili crisp duo, es: Dúo de chile crujiente de Sichuan}
  about:
    en: "Crunchy, tingly oil that ends up on eggs, noodles and everything else."
    es: "Un aceite crujiente y picante que acaba en los huevos, los fideos y todo lo demás."
  search: {en: sichuan chili crisp gift set, es: aceite de chile crujiente sichuan}
  interests: [spicy food, asian food]
  ages: [14, 99]
  price: [16, 28]
  involves: [food, nuts]
  icon: soup
  role: treat
  level: expert
  appeal: delight
  kinds: [consumable]

- id: windowsill-chili-kit
  name: {en: Windowsill chili growing kit, es: Kit de cultivo de chiles}
  about:
    en: "Seeds from mild jalapeño to fierce habanero, with pots and labels."
    es: "Semillas que van del jalapeño al habanero, con macetas y etiquetas."
  search: {en: chili pepper growing kit, es: kit cultivo chiles picantes}
  interests: [spicy food, gardening]
  ages: [12, 99]
  price: [14, 24]
  involves: [plants]
  icon: sprout
  role: project
  needs: [sight]

- id: hot-honey-bottle
  name: {en: Chili-infused hot honey, es: Miel picante}
  about:
    en: "Sweet first, then hot, and very good on pizza or roast carrots."
    es: "Primero dulce y luego picante, buenísima en pizza o zanahorias asadas."
  search: {en: hot honey gift, es: miel picante con chile}
  interests: [spicy food, pizza]
  ages: [12, 99]
  price: [11, 19]
  involves: [food, sweets]
  icon: droplet
  role: treat
  kinds: [consumable]

- id: hot-sauce-heat-ladder
  name: {en: Hot sauce heat ladder, es: Salsas picantes de menos a más}
  about:
    en: "Small-batch bottles in rising order, for a tasting night with friends."
    es: "Salsas artesanas en orden creciente para una cata entre amigos."
  search: {en: small batch hot sauce gift set, es: set salsas picantes artesanales}
  interests: [spicy food, barbecue]
  ages: [16, 99]
  price: [28, 48]
  involves: [food]
  icon: flame
  role: treat
  kinds: [consumable]

- id: fermented-hot-sauce-kit
  name: {en: Make-your-own hot sauce kit, es: Kit para hacer salsa picante}
  about:
    en: "Dried chilies, bottles and blank labels for a house recipe."
    es: "Chiles secos, botellas y etiquetas para crear la salsa de la casa."
  search: {en: hot sauce making kit, es: kit hacer salsa picante}
  interests: [spicy food]
  ages: [16, 99]
  price: [30, 48]
  involves: [food, kitchen]
  icon: flask-conical
  role: project
  needs: [hands]

- id: molcajete-tortilla-press
  name: {en: Volcanic molcajete and tortilla press, es: Molcajete y prensa para tortillas}
  about:
    en: "Stone-ground salsa and fresh corn tortillas for a serious taco night."
    es: "Salsa molida en piedra y tortillas recién hechas para una buena noche de tacos."
  search: {en: molcajete and tortilla press, es: molcajete piedra volcánica prensa tortillas}
  interests: [spicy food, cooking]
  ages: [18, 99]
  price: [60, 100]
  involves: [kitchen]
  icon: stone
  role: gear
  level: expert
  appeal: delight
  needs: [hands]

- id: finishing-salt-flight
  name: {en: Flight of finishing salts, es: Sales gourmet para terminar platos}
  about:
    en: "Smoked, black and flaky crystals for the last touch on a plate."
    es: "Sal ahumada, negra y en escamas para el último toque."
  search: {en: gourmet finishing salt sampler, es: set sales gourmet}
  interests: [fine dining, cooking]
  suits: [host, has everything]
  ages: [16, 99]
  price: [16, 28]
  involves: [food]
  icon: sparkles
  role: supply
  level: expert
  kinds: [consumable]

- id: chef-plating-tools
  name: {en: Plating tweezers and spoons, es: Pinzas y cucharas de emplatar}
  about:
    en: "The small tools behind restaurant-looking plates."
    es: "Los pequeños utensilios con los que se emplata en un restaurante."
  search: {en: chef plating tools set, es: kit emplatado pinzas cucharas}
  interests: [fine dining, cooking]
  ages: [16, 99]
  price: [14, 24]
  involves: [kitchen]
  icon: utensils
  role: gear
  needs: [sight, hands]

- id: kitchen-confidential-bourdain
  name: {en: 'Kitchen Confidential, by Anthony Bourdain', es: 'Confesiones de un chef, de Anthony Bourdain'}
  about:
    en: "The funny, unvarnished story of what happens behind the kitchen door."
    es: "El relato divertido y sin adornos de lo que pasa tras la puerta de la cocina."
  search: {en: kitchen confidential bourdain, es: confesiones de un chef bourdain}
  interests: [fine dining, cooking]
  ages: [18, 99]
  price: [12, 20]
  involves: [books]
  icon: book-text
  role: read
  level: basic
  needs: [sight]

- id: aged-modena-balsamic
  name: {en: Aged balsamic from Modena, es: Vinagre balsámico añejo de Módena}
  about:
    en: "Thick enough to use by the drop, on tomatoes or strawberries."
    es: "Tan denso que se usa a gotas, sobre tomates o fresas."
  search: {en: aged balsamic vinegar modena gift, es: vinagre balsámico módena añejo}
  interests: [fine dining, cooking]
  ages: [18, 99]
  price: [30, 55]
  involves: [food]
  icon: droplet
  role: supply
  level: expert
  appeal: delight
  kinds: [consumable, luxury]

- id: black-truffle-pantry-set
  name: {en: Black truffle pantry set, es: Estuche de trufa negra}
  about:
    en: "Oil, salt and sliced truffle that make eggs or risotto an occasion."
    es: "Aceite, sal y láminas de trufa para hacer de unos huevos una fiesta."
  search: {en: black truffle gift set oil salt, es: estuche trufa negra aceite sal}
  interests: [fine dining, cooking]
  ages: [18, 99]
  price: [35, 60]
  involves: [food]
  icon: hand-platter
  role: supply
  kinds: [consumable, luxury]

- id: chefs-tasting-menu
  name: {en: Seat at a chef's tasting menu, es: Menú degustación de autor}
  about:
    en: "A voucher for a long meal where the kitchen chooses every course."
    es: "Un vale para una comida larga en la que la cocina elige cada plato."
  search: {en: tasting menu restaurant gift voucher, es: menú degustación bono regalo}
  interests: [fine dining]
  ages: [18, 99]
  price: [100, 180]
  involves: [outings, food, vouchers]
  form: experience
  icon: concierge-bell
  role: outing
  level: expert
  appeal: delight
  kinds: [luxury]

- id: market-food-walk
  name: {en: Guided tasting walk through a market, es: Ruta de degustación por un mercado}
  about:
    en: "A local guide leads the way to the stalls worth lining up for."
    es: "Un guía local lleva a los puestos por los que vale la pena hacer fila."
  search: {en: food tour gift voucher, es: tour gastronómico regalo}
  interests: [fine dining, travel, cooking]
  ages: [16, 99]
  price: [50, 90]
  involves: [outings, food]
  form: experience
  icon: store
  role: outing
  needs: [mobility]

- id: rocker-pizza-cutter
  name: {en: Rocker pizza cutter, es: Cortador de pizza de media luna}
  about:
    en: "One rocking cut goes edge to edge without dragging the toppings."
    es: "Corta de lado a lado con un balanceo, sin arrastrar los ingredientes."
  search: {en: rocker pizza cutter, es: cortador pizza media luna}
  interests: [pizza]
  ages: [16, 99]
  price: [12, 22]
  involves: [kitchen, blades]
  icon: slice
  role: gear
  level: basic

- id: neapolitan-pizza-pantry
  name: {en: Neapolitan flour and tomatoes, es: Harina y tomates napolitanos}
  about:
    en: "Tipo 00 flour and San Marzano tomatoes, as used in Naples."
    es: "Harina 00 y tomates San Marzano, como en Nápoles."
  search: {en: 00 flour san marzano pizza kit, es: harina 00 tomate san marzano pack}
  interests: [pizza]
  ages: [12, 99]
  price: [16, 28]
  involves: [food, gluten]
  icon: wheat
  role: supply
  level: expert
  kinds: [consumable]

- id: elements-of-pizza-dough-book
  name: {en: Book of slow-rise pizza doughs, es: Libro de masas de pizza de fermentación lenta}
  about:
    en: "Timetables and methods for a blistered crust from a home oven."
    es: "Tiempos y métodos para lograr un borde aireado en el horno de casa."
  search: {en: elements of pizza cookbook, es: libro masas de pizza napolitana}
  interests: [pizza, baking]
  ages: [14, 99]
  price: [17, 27]
  involves: [books, gluten]
  icon: book-open
  role: learn
  needs: [sight]

- id: perforated-pizza-peel
  name: {en: Perforated pizza peel, es: Pala de pizza perforada}
  about:
    en: "Slides the pizza in cleanly and leaves the loose flour behind."
    es: "Desliza la pizza al horno y deja atrás la harina sobrante."
  search: {en: perforated aluminum pizza peel, es: pala pizza perforada aluminio}
  interests: [pizza]
  ages: [16, 99]
  price: [28, 45]
  involves: [kitchen]
  icon: pizza
  role: upgrade
  level: expert
  needs: [hands]

- id: dough-proofing-trays
  name: {en: Stackable dough proofing trays, es: Cajas apilables para fermentar masa}
  about:
    en: "Keeps a party's worth of dough balls rising without drying out."
    es: "Guarda las bolas de masa de toda una fiesta sin que se resequen."
  search: {en: pizza dough proofing box set, es: caja fermentación masa pizza}
  interests: [pizza, baking]
  ages: [16, 99]
  price: [26, 42]
  involves: [kitchen, gluten]
  icon: boxes
  role: gear
  level: expert
  kinds: [practical]

- id: pizza-baking-steel
  name: {en: Pizza baking steel, es: Plancha de acero para pizza}
  about:
    en: "Holds more heat than a stone, for a charred base in an ordinary oven."
    es: "Acumula más calor que la piedra y tuesta la base en un horno normal."
  search: {en: pizza baking steel, es: plancha de acero para pizza horno}
  interests: [pizza, baking]
  ages: [18, 99]
  price: [60, 110]
  involves: [kitchen]
  icon: flame
  role: upgrade
  level: expert
  appeal: delight

- id: bamboo-dumpling-steamer
  name: {en: Two-tier bamboo steamer, es: Vaporera de bambú de dos pisos}
  about:
    en: "For dumplings and bao, carried straight to the table."
    es: "Para empanadillas y baos que van directos a la mesa."
  search: {en: bamboo steamer basket dumplings, es: vaporera de bambú dos pisos}
  interests: [asian food, cooking]
  ages: [14, 99]
  price: [16, 28]
  involves: [kitchen]
  icon: layers-2
  role: gear
  level: basic

- id: sushi-rolling-set
  name: {en: Sushi rolling set, es: Set para enrollar sushi}
  about:
    en: "Mats, a rice paddle and chopsticks for a roll-your-own dinner."
    es: "Esterillas, pala y palillos para una cena en la que cada cual arma su rollo."
  search: {en: bamboo sushi making kit, es: kit sushi esterilla bambú}
  interests: [asian food]
  ages: [8, 99]
  price: [13, 24]
  involves: [kitchen]
  icon: fish
  role: gear
  level: basic
  needs: [hands]

- id: lacquered-chopsticks-rests
  name: {en: Lacquered chopsticks with rests, es: Palillos lacados con apoyos}
  about:
    en: "Japanese pairs in a box, each with a small ceramic rest."
    es: "Palillos japoneses en estuche, cada par con su apoyo de cerámica."
  search: {en: japanese chopsticks gift set with rests, es: palillos japoneses con reposapalillos}
  interests: [asian food]
  ages: [12, 99]
  price: [14, 26]
  involves: [kitchen]
  icon: utensils
  role: upgrade
  needs: [hands]

- id: stoneware-ramen-bowls
  name: {en: Pair of deep ramen bowls, es: Par de cuencos para ramen}
  about:
    en: "Room for noodles, broth and every topping, with spoons to match."
    es: "Con sitio para fideos, caldo y todo lo demás, y cucharas a juego."
  search: {en: ceramic ramen bowl set of 2, es: cuencos ramen cerámica juego de 2}
  interests: [asian food]
  ages: [12, 99]
  price: [28, 46]
  involves: [kitchen]
  icon: soup
  role: upgrade
  appeal: delight
  kinds: [for two]

- id: hammered-carbon-steel-wok
  name: {en: Hammered carbon steel wok, es: Wok de acero al carbono}
  about:
    en: "Gets hot enough for smoky stir-fries and improves with use."
    es: "Alcanza el calor de un buen salteado y mejora con el uso."
  search: {en: hand hammered carbon steel wok, es: wok acero al carbono martillado}
  interests: [asian food, cooking]
  ages: [18, 99]
  price: [38, 65]
  involves: [kitchen]
  icon: cooking-pot
  role: upgrade
  needs: [hands]

- id: nigiri-lesson-sushi-chef
  name: {en: Nigiri lesson with a sushi chef, es: Clase de nigiri con un chef de sushi}
  about:
    en: "Season the rice, slice the fish and shape each piece by hand."
    es: "Aliñar el arroz, cortar el pescado y dar forma a cada pieza."
  search: {en: sushi making class voucher, es: taller de sushi regalo}
  interests: [asian food, cooking]
  ages: [14, 99]
  price: [60, 105]
  involves: [outings, food, meat]
  form: experience
  icon: shrimp
  role: learn
  level: expert
  appeal: delight
  needs: [sight, hands]

- id: spring-tofu-press
  name: {en: Tofu press, es: Prensa para tofu}
  about:
    en: "Squeezes out the water so tofu soaks up marinade and fries crisp."
    es: "Escurre el tofu para que absorba el adobo y quede crujiente."
  search: {en: tofu press, es: prensa para tofu}
  interests: [plant-based cooking, asian food]
  ages: [16, 99]
  price: [16, 26]
  involves: [kitchen]
  icon: box
  role: fix
  kinds: [practical]

- id: countertop-sprouting-jars
  name: {en: Sprouting jars with seeds, es: Frascos germinadores con semillas}
  about:
    en: "Fresh broccoli and radish sprouts on the counter in five days."
    es: "Brotes frescos de brócoli y rábano en cinco días."
  search: {en: sprouting jar kit with seeds, es: germinador de vidrio con semillas}
  interests: [plant-based cooking, gardening, sustainability]
  ages: [12, 99]
  price: [16, 28]
  involves: [food, plants, kitchen]
  icon: sprout
  role: project
  kinds: [eco]

- id: vegan-one-pan-cookbook
  name: {en: One-pan vegan cookbook, es: Recetario vegano de una sola olla}
  about:
    en: "Filling weeknight dinners from vegetables, beans and grains."
    es: "Cenas completas de diario con verduras, legumbres y cereales."
  search: {en: one pot vegan cookbook, es: libro recetas veganas fáciles}
  interests: [plant-based cooking]
  ages: [14, 99]
  price: [15, 26]
  involves: [books]
  icon: vegan
  role: learn
  level: basic
  needs: [sight]

- id: kimchi-fermentation-kit
  name: {en: Vegetable fermentation kit, es: Kit para fermentar verduras}
  about:
    en: "Jars, weights and airlock lids for kimchi, kraut and pickles."
    es: "Frascos, pesos y válvulas para kimchi, chucrut y encurtidos."
  search: {en: vegetable fermentation kit jars weights, es: kit fermentación verduras}
  interests: [plant-based cooking, cooking, asian food]
  ages: [16, 99]
  price: [28, 48]
  involves: [kitchen]
  icon: leafy-green
  role: project
  appeal: delight
  needs: [hands]

- id: adjustable-mandoline
  name: {en: Adjustable mandoline, es: Mandolina regulable}
  about:
    en: "Shaves fennel, beets and potatoes paper-thin for salads and gratins."
    es: "Lamina hinojo, remolacha y patata para ensaladas y gratinados."
  search: {en: benriner mandoline slicer, es: mandolina japonesa benriner}
  interests: [plant-based cooking, cooking]
  ages: [18, 99]
  price: [35, 58]
  involves: [kitchen, blades]
  icon: carrot
  role: gear
  kinds: [practical]
  needs: [sight, hands]

- id: plant-milk-maker
  name: {en: Plant milk maker, es: Máquina de bebidas vegetales}
  about:
    en: "Makes fresh oat, soy or almond milk at the press of a button."
    es: "Prepara bebida fresca de avena, soja o almendra con un botón."
  search: {en: plant milk maker machine, es: máquina leche vegetal}
  interests: [plant-based cooking, sustainability]
  ages: [18, 99]
  price: [65, 125]
  involves: [kitchen, electronics]
  icon: blender
  role: gear
  level: expert
  kinds: [eco]

- id: alpaca-silver-bombilla
  name: {en: Nickel silver bombilla, es: Bombilla de alpaca}
  about:
    en: "A pico de loro straw that filters well and lasts for years."
    es: "Una bombilla pico de loro que filtra bien y dura años."
  search: {en: alpaca bombilla pico de loro, es: bombilla de alpaca pico de loro}
  interests: [yerba mate]
  ages: [14, 99]
  price: [14, 26]
  involves: [caffeine, kitchen]
  icon: pipette
  role: upgrade

- id: yerba-regional-sampler
  name: {en: Yerbas from three countries, es: Yerbas de tres países}
  about:
    en: "Argentine, Uruguayan and Paraguayan cuts to compare, gourd by gourd."
    es: "Molienda argentina, uruguaya y paraguaya para comparar mate a mate."
  search: {en: yerba mate sampler pack, es: pack degustación yerba mate}
  interests: [yerba mate]
  ages: [16, 99]
  price: [16, 28]
  involves: [caffeine, food]
  icon: leaf
  role: supply
  level: expert
  appeal: delight
  kinds: [consumable]

- id: yerbera-pouring-tins
  name: {en: Yerba tins with pouring spouts, es: Yerbera y azucarera con pico}
  about:
    en: "Keeps the leaves dry and fills the gourd without spilling."
    es: "Mantienen seca la yerba y llenan el mate sin derramar."
  search: {en: yerbera yerba mate container set, es: yerbera y azucarera con pico vertedor}
  interests: [yerba mate]
  ages: [16, 99]
  price: [13, 24]
  involves: [caffeine, kitchen]
  icon: cylinder
  role: fix
  kinds: [practical]

- id: imperial-mate-gourd
  name: {en: Imperial mate gourd, es: Mate imperial}
  about:
    en: "A thick calabash wrapped in leather, with a chased metal rim."
    es: "Calabaza gruesa forrada en cuero, con virola cincelada."
  search: {en: imperial mate gourd leather, es: mate imperial calabaza cuero}
  interests: [yerba mate]
  ages: [16, 99]
  price: [35, 65]
  involves: [caffeine, leather, kitchen]
  icon: amphora
  role: upgrade
  level: expert
  appeal: delight
  kinds: [handmade]

- id: matera-carry-bag
  name: {en: Matera carrying bag, es: Bolso matero}
  about:
    en: "Holds flask, gourd and yerba upright on the way to the park."
    es: "Lleva de pie el termo, el mate y la yerba camino del parque."
  search: {en: matera bag yerba mate, es: bolso matero matera}
  interests: [yerba mate]
  ages: [16, 99]
  price: [30, 55]
  involves: [caffeine, leather]
  icon: handbag
  role: gear
  kinds: [practical]

- id: mate-spout-flask
  name: {en: Steel flask with a mate spout, es: Termo de acero con pico cebador}
  about:
    en: "Keeps water hot all afternoon and pours a fine, exact stream."
    es: "Mantiene el agua caliente toda la tarde y ceba con un chorro preciso."
  search: {en: stanley mate system thermos, es: termo stanley mate system}
  interests: [yerba mate]
  ages: [16, 99]
  price: [60, 95]
  involves: [caffeine, kitchen]
  icon: thermometer-sun
  role: upgrade
  kinds: [practical]

- id: japanese-dagashi-box
  name: {en: Box of Japanese sweets, es: Caja de dulces japoneses}
  about:
    en: "Thirty small surprises in flavors like ramune, melon and plum."
    es: "Treinta pequeñas sorpresas con sabores como ramune, melón y ciruela."
  search: {en: japanese candy dagashi box, es: caja dulces japoneses}
  interests: [candy, asian food]
  ages: [6, 99]
  price: [16, 28]
  involves: [food, sweets, gluten, dairy, nuts, meat]
  icon: candy
  role: treat
  appeal: delight
  kinds: [consumable, quirky]

- id: childhood-decade-sweets
  name: {en: Sweets from their childhood decade, es: Golosinas de su infancia}
  about:
    en: "A box of the wrappers and flavors that pocket money once bought."
    es: "Una caja con los envoltorios y sabores que compraba con sus primeras monedas."
  search: {en: retro candy decade gift box, es: caja chuches retro}
  interests: [candy]
  ages: [28, 99]
  price: [16, 28]
  involves: [food, sweets, gluten, dairy, nuts, meat]
  icon: lollipop
  role: treat
  appeal: delight
  kinds: [personal, consumable]

- id: gummy-making-lab
  name: {en: Gummy-making lab, es: Laboratorio de gominolas}
  about:
    en: "Molds and mixes for sour worms and bears made at home."
    es: "Moldes y mezclas para hacer en casa gusanos ácidos y ositos."
  search: {en: gummy candy making kit, es: kit fábrica de gominolas}
  interests: [candy, science]
  ages: [6, 13]
  price: [15, 26]
  involves: [food, sweets, mess, meat]
  icon: flask-round
  role: project
  kinds: [consumable]
  needs: [hands]

- id: coin-gumball-machine
  name: {en: Coin-operated gumball machine, es: Máquina de chicles con monedas}
  about:
    en: "A metal and glass classic that doubles as a savings bank."
    es: "Un clásico de metal y vidrio que también sirve de alcancía."
  search: {en: vintage gumball machine bank, es: máquina de chicles retro}
  interests: [candy]
  ages: [6, 99]
  price: [28, 48]
  involves: [sweets, decor]
  icon: coins
  role: display
  kinds: [quirky]

- id: cotton-candy-machine
  name: {en: Countertop cotton candy machine, es: Máquina de algodón de azúcar}
  about:
    en: "Spins sugar or hard candies into fairground clouds."
    es: "Convierte azúcar o caramelos en nubes de feria."
  search: {en: cotton candy machine home, es: máquina algodón de azúcar}
  interests: [candy]
  ages: [8, 99]
  price: [35, 58]
  involves: [sweets, kitchen, electronics, mess]
  icon: cloud
  role: play
  kinds: [quirky]

- id: swedish-pick-and-mix-hamper
  name: {en: Swedish pick-and-mix hamper, es: Gran surtido de golosinas suecas}
  about:
    en: "Several pounds of sour skulls, foam bananas and salty licorice to share."
    es: "Un par de kilos de calaveras ácidas, nubes y regaliz salado para compartir."
  search: {en: swedish candy mix large gift box, es: golosinas suecas caja grande}
  interests: [candy]
  ages: [10, 99]
  price: [55, 90]
  involves: [food, sweets, gluten, dairy, nuts, meat]
  icon: candy-cane
  role: treat
  kinds: [consumable]

- id: single-serve-blender
  name: {en: Single-serve blender, es: Batidora de vaso individual}
  about:
    en: "Blends a smoothie in the cup that it leaves the house in."
    es: "Prepara el batido en el mismo vaso con el que sale de casa."
  search: {en: personal smoothie blender, es: batidora vaso individual}
  interests: [cooking, plant-based cooking]
  ages: [16, 99]
  price: [35, 75]
  involves: [kitchen, electronics, blades]
  icon: cup-soda
  role: gear
  kinds: [practical]

- id: compact-air-fryer
  name: {en: Compact air fryer, es: Freidora de aire compacta}
  about:
    en: "Crisp vegetables and chips in minutes, without heating the oven."
    es: "Verduras y patatas crujientes en minutos, sin encender el horno."
  search: {en: compact air fryer, es: freidora de aire compacta}
  interests: [cooking]
  suits: [new home]
  ages: [18, 99]
  price: [55, 105]
  involves: [kitchen, electronics]
  icon: cooking-pot
  role: gear
  kinds: [practical]
  needs: [space]

- id: hand-thrown-stoneware-mug
  name: {en: Hand-thrown stoneware mug, es: Taza de gres hecha a mano}
  about:
    en: "Made on a potter's wheel, so no two are alike."
    es: "Hecha en el torno, así que no hay dos iguales."
  search: {en: handmade stoneware mug, es: taza gres artesanal}
  interests: [coffee, tea]
  ages: [14, 99]
  price: [20, 36]
  involves: [mugs]
  icon: coffee
  role: upgrade
  kinds: [handmade, cosy]

- id: tested-recipes-subscription
  name: {en: A year of tested recipes, es: Un año de recetas probadas}
  about:
    en: "Thousands of dishes that work first time, with notes from other cooks."
    es: "Miles de platos que salen a la primera, con notas de otros cocineros."
  search: {en: recipe app gift subscription, es: suscripción regalo app de recetas}
  interests: [cooking, baking]
  ages: [16, 99]
  price: [35, 55]
  involves: [subscriptions, screens]
  form: digital
  icon: chef-hat
  role: join
  needs: [sight]

- id: online-sourdough-course
  name: {en: "Sourdough, taught by video", es: "Masa madre, enseñada en vídeo"}
  about:
    en: "A baker shows how the dough should look at every stage."
    es: "Un panadero muestra cómo debe verse la masa en cada fase."
  search: {en: online sourdough course gift, es: curso online masa madre regalo}
  interests: [baking]
  ages: [15, 99]
  price: [20, 40]
  involves: [screens, gluten]
  form: digital
  icon: wheat
  role: learn
  level: basic
  kinds: [educational]
  needs: [sight]

- id: online-blind-tasting-course
  name: {en: Learn to taste like a sommelier, es: Aprender a catar como un sumiller}
  about:
    en: "Short video lessons, each built around a bottle from the local shop."
    es: "Lecciones breves en vídeo, cada una con una botella de la tienda del barrio."
  search: {en: online wine tasting course gift, es: curso online cata de vinos regalo}
  interests: [wine]
  ages: [18, 99]
  price: [25, 50]
  involves: [alcohol, screens]
  form: digital
  icon: wine
  role: learn
  level: basic
  kinds: [educational]
  needs: [sight]

- id: live-online-mixing-lesson
  name: {en: Live lesson in three classic drinks, es: Clase en directo de tres cócteles clásicos}
  about:
    en: "A bartender talks them through it, in their own kitchen."
    es: "Un barman los va guiando, en su propia cocina."
  search: {en: virtual cocktail class gift, es: clase online coctelería regalo}
  interests: [cocktails]
  ages: [18, 99]
  price: [25, 50]
  involves: [alcohol, screens]
  form: digital
  icon: martini
  role: learn
  needs: [sight, hands]

- id: credit-at-their-roaster
  name: {en: A tab at their favorite café, es: Saldo en su cafetería favorita}
  about:
    en: "A week or two of morning cups, already paid for."
    es: "Una o dos semanas de cafés por la mañana, ya pagados."
  search: {en: local coffee shop egift card, es: tarjeta regalo cafetería}
  interests: [coffee, tea]
  ages: [15, 99]
  price: [15, 35]
  involves: [vouchers, caffeine]
  form: digital
  icon: coffee
  role: treat
  kinds: [consumable]

- id: knife-skills-lessons
  name: {en: "Knife skills, filmed up close", es: "Técnicas de cuchillo, filmadas de cerca"}
  about:
    en: "Short lessons to follow at their own chopping board."
    es: "Lecciones breves para seguir en su propia tabla de cortar."
  search: {en: online knife skills class gift, es: curso online técnicas de corte cocina}
  interests: [cooking, asian food, plant-based cooking]
  ages: [14, 99]
  price: [15, 35]
  involves: [screens, blades]
  form: digital
  icon: chef-hat
  role: learn
  level: basic
  kinds: [educational]
  needs: [sight, hands]

- id: pitmaster-brisket-lessons
  name: {en: "A pitmaster's brisket method", es: "El método de un maestro parrillero"}
  about:
    en: "From trimming to resting, with the fire managed on camera."
    es: "Del corte al reposo, con el manejo del fuego a la vista."
  search: {en: online barbecue class gift, es: curso online parrilla asado}
  interests: [barbecue]
  ages: [16, 99]
  price: [20, 45]
  involves: [screens, meat]
  form: digital
  icon: flame
  role: learn
  kinds: [educational]
  needs: [sight]
