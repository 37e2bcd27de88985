hiking:
  name: {en: hiking, es: senderismo}
  words:
    en: [hiking, hike, hikes, hiker, trekking, hillwalking, rambling, long walks, trails, mountains, outdoorsy, outdoors, national parks, rambler, walking, walks, walker, hill walking, fell walking, munros, appalachian trail, country walks, dog walks, outside, up a mountain, the mountains, trail walks, a trail, the trail, the hills]
    es: [senderismo, senderista, montaña, montañas, montañismo, montañero, montañera, caminatas, caminar, excursiones, aire libre, camino de santiago, andar por el monte, el monte, al monte, la sierra, andar, rutas, cerros, de monte]
  product_words:
    en: [hiking, hiker, trekking, backpacking, daypack, headlamp, hydration pack, national park, trekking pole]
    es: [senderismo, trekking, montañismo, linterna frontal, bastones de senderismo, mochila de hidratación, cantimplora, parque nacional]
  queries:
    en: [hiking daypack, merino hiking socks, trekking poles, rechargeable headlamp]
    es: [mochila de senderismo, calcetines merino senderismo, bastones de trekking, linterna frontal recargable]
  child_queries:
    en: [kids hiking backpack, kids explorer kit, kids headlamp]
    es: [mochila senderismo infantil, kit explorador niños, linterna frontal infantil]
  neighbours: [camping, nature, birdwatching, climbing]

camping:
  name: {en: camping, es: acampada}
  words:
    en: [camping, camper, campers, campervan, van life, glamping, bushcraft, campfires, caravanning, rv, scouts, caravan, motorhome, camp, overlanding, camper van]
    es: [acampar, acampada, acampadas, camping, campamento, campamentos, autocaravana, campista, ir de carpa, la furgo, furgoneta camper]
  product_words:
    en: [camping, campfire, camp stove, sleeping bag, hammock, camping tent, camping lantern, fire starter, bushcraft]
    es: [camping, acampada, tienda de campaña, saco de dormir, hamaca, hornillo, bolsa de dormir, campamento]
  queries:
    en: [camping hammock, camping lantern, camping cookware set, camping chair]
    es: [hamaca de camping, farol de camping, set cocina camping, silla de camping]
  child_queries:
    en: [kids sleeping bag, kids camping set, kids lantern]
    es: [saco dormir infantil, set camping niños, farol infantil]
  neighbours: [hiking, nature, fishing]

fishing:
  name: {en: fishing, es: pesca}
  words:
    en: [fishing, fisherman, fishermen, fisherwoman, angler, angling, fly fishing, fly tying, to fish, fishes, fish, tackle box, trout, fishing rod, carp]
    es: [pesca, pescar, pescador, pescadora, pesca con mosca, ir de pesca]
  product_words:
    en: [fishing, angler, fisherman, tackle box, lure, fly tying, spinning reel, fillet knife]
    es: [pesca, pescador, señuelo, caña de pescar, carrete de pesca, anzuelo, pescar, caja de aparejos]
  queries:
    en: [fishing lure set, fishing pliers, tackle bag, fishing reel]
    es: [set de señuelos, alicates de pesca, bolsa de pesca, carrete de pesca]
  child_queries:
    en: [kids fishing pole, magnetic fishing game, kids tackle box]
    es: [caña pescar infantil, juego pesca magnético, kit pesca niños]
  neighbours: [camping, kayaking, hunting]

hunting:
  name: {en: hunting, es: caza}
  words:
    en: [hunting, a hunter, avid hunter, hunts, deer hunting, duck hunting, bowhunting, clay shooting, archery, hunter, deer stand, deer season, shooting range]
    es: [caza, cazar, cazador, monterías, cacería, tiro al plato, tiro con arco, cazadora de ciervos]
  product_words:
    en: [hunting, deer hunter, trail camera, duck call, game call, rangefinder, archery, treestand]
    es: [caza, cazador, cámara de caza, reclamo de caza, telémetro, tiro con arco, montería, canana]
  queries:
    en: [trail camera, hunting knife, hunting backpack, rechargeable hand warmer]
    es: [cámara de caza, cuchillo de caza, mochila de caza, calentador de manos]
  neighbours: [camping, fishing, hiking]

climbing:
  name: {en: climbing, es: escalada}
  words:
    en: [climbing, climber, climbs, bouldering, boulderer, rock climbing, mountaineering, alpinism, boulders, climbing gym, crag]
    es: [escalada, escalar, escalador, escaladora, rocódromo, búlder, alpinismo]
  product_words:
    en: [rock climbing, climber, bouldering, chalk bag, hangboard, belay, climbing harness, quickdraw]
    es: [escalada, escalador, magnesera, búlder, boulder, arnés de escalada, rocódromo, asegurador]
  queries:
    en: [climbing chalk bag, climbing hangboard, climber hand balm, belay glasses]
    es: [magnesera escalada, tabla entrenamiento escalada, bálsamo manos escalada, gafas de asegurar]
  child_queries:
    en: [kids climbing holds, kids slackline, kids chalk bag]
    es: [presas escalada niños, slackline infantil, magnesera infantil]
  neighbours: [hiking, camping, fitness]

birdwatching:
  name: {en: birdwatching, es: observación de aves}
  words:
    en: [birdwatching, bird watching, birdwatcher, bird watcher, birding, birder, birds, twitcher, ornithology, owls, hummingbirds, every bird, bird feeder, bird table, budgie, parrot, cockatiel, songbirds, owl, hummingbird, bird]
    es: [aves, pájaros, avistamiento de aves, ornitología, pajarero, pajarear, búhos, colibríes, pajaritos, canario, periquito, loro]
  product_words:
    en: [birdwatching, birding, bird feeder, birdhouse, binoculars, bird bath, hummingbird, wild bird, songbird]
    es: [aves, comedero para pájaros, prismáticos, binoculares, caja nido, colibrí, ornitología, pájaros]
  queries:
    en: [bird feeder, birding binoculars, bird field guide, bird bath]
    es: [comedero para pájaros, prismáticos para aves, guía de aves, caja nido]
  child_queries:
    en: [kids binoculars, birdhouse painting kit, kids bird book]
    es: [prismáticos para niños, casita pájaros pintar, libro aves niños]
  neighbours: [nature, gardening, hiking]

gardening:
  name: {en: gardening, es: jardinería}
  words:
    en: [gardening, gardener, garden, gardens, allotment, green thumb, green fingers, grows vegetables, growing vegetables, veg patch, grows tomatoes, horticulture, greenhouse, vegetable patch, raised beds, flower beds, her roses, his roses, tomatoes, dahlias, yard work, his lawn, growing things, grows her own, grows his own, their tomatoes, her tomatoes, his tomatoes, compost, seedlings, weeding, pruning]
    es: [jardinería, jardinero, jardinera, jardín, huerto, huerta, sus rosales, horticultura, cultivar, mano verde, invernadero, tomates, huertito, huertita]
  product_words:
    en: [gardening, gardener, garden tool, trowel, pruning shears, planter, watering can, seed starter, kneeler, herb garden, secateurs, heirloom seeds]
    es: [jardinería, huerto, regadera, maceta, tijeras de podar, semillas, kit de cultivo, semillero]
  queries:
    en: [garden tool set, herb growing kit, gardening gloves, garden kneeler]
    es: [set herramientas jardinería, kit cultivo aromáticas, guantes de jardinería, banco arrodillador jardín]
  child_queries:
    en: [kids gardening set, kids growing kit, kids watering can]
    es: [set jardinería niños, kit cultivo infantil, regadera infantil]
  neighbours: [houseplants, flowers, birdwatching]
  involves: [plants]

houseplants:
  name: {en: houseplants, es: plantas de interior}
  words:
    en: [houseplants, house plants, houseplant, plants, indoor plants, plant mom, plant lover, plant parent, succulents, cacti, bonsai, terrariums, monstera, plant lady, plant dad, pothos, ferns, plant hoarder, plant obsessed, plant collection, plant person, plant addict, succulent, terrarium]
    es: [plantas, plantas de interior, suculentas, cactus, bonsái, bonsáis, terrarios, plantitas, macetas, sus matas]
  product_words:
    en: [houseplant, indoor plant, succulent, bonsai, terrarium, plant pot, plant stand, plant mister, monstera, plant hanger, planter]
    es: [planta de interior, suculenta, bonsái, terrario, maceta, macetero, monstera, cactus]
  queries:
    en: [ceramic plant pot, terrarium kit, plant propagation station, bonsai kit]
    es: [maceta de cerámica, kit de terrario, estación de esquejes, kit de bonsái]
  neighbours: [gardening, flowers, home decor]
  involves: [plants]

flowers:
  name: {en: flowers, es: flores}
  words:
    en: [flowers, flower arranging, floristry, florist, bouquets, roses, orchids, tulips, peonies, ikebana, sunflowers, orchid, sunflower]
    es: [flores, arreglos florales, florista, rosas, orquídeas, tulipanes, girasoles, peonías, geranios]
  product_words:
    en: [bouquet, vase, flower press, dried flowers, flower arranging, orchid, flower bulbs, preserved rose, ikebana]
    es: [ramo de flores, jarrón, florero, prensa de flores, flores secas, orquídea, bulbos, rosa preservada]
  queries:
    en: [flower vase, dried flower bouquet, flower press kit, flower bulbs gift]
    es: [jarrón para flores, ramo flores secas, prensa de flores, bulbos de flores]
  child_queries:
    en: [kids flower press, flower craft kit, sunflower growing kit]
    es: [prensa flores infantil, manualidades de flores, kit cultivo girasoles]
  neighbours: [gardening, houseplants, home decor]

beekeeping:
  name: {en: beekeeping, es: apicultura}
  words:
    en: [beekeeping, bee keeping, beekeeper, bee keeper, bees, beehives, apiary, apiarist, honeybees, beehive, honeybee, bee]
    es: [apicultura, apicultor, apicultora, abejas, colmenas, colmenar]
  product_words:
    en: [beekeeping, beekeeper, beehive, hive tool, bee smoker, honeycomb, raw honey, beeswax, bee house, honey dipper]
    es: [apicultura, apicultor, colmena, ahumador de abejas, panal, miel cruda, cera de abeja, abejas]
  queries:
    en: [beekeeping tool kit, honey tasting set, beekeeping book, beekeeping gloves]
    es: [kit de apicultura, cata de mieles, libro de apicultura, guantes de apicultor]
  neighbours: [gardening, flowers, insects]

foraging:
  name: {en: foraging, es: recolección silvestre}
  words:
    en: [foraging, forager, forages, mushrooms, mushroom hunting, mushroom picking, mycology, fungi, wild food, berry picking, mushroom, forage]
    es: [setas, hongos, micología, buscar setas, coger setas, plantas silvestres, recolección silvestre]
  product_words:
    en: [foraging, forager, mushroom knife, mushroom growing, mushroom grow, mycology, fungi, wild edible]
    es: [setas, micología, navaja setera, cesta para setas, cultivo de hongos, plantas silvestres, setero, hongos comestibles]
  queries:
    en: [mushroom foraging knife, foraging guide, mushroom growing kit, foraging bag]
    es: [navaja para setas, guía de setas, kit cultivo setas, cesta para setas]
  neighbours: [nature, hiking, cooking]

nature:
  name: {en: nature, es: naturaleza}
  words:
    en: [nature, naturalist, trees, forests, the woods, countryside, attenborough, natural world, being outside, outdoorsman]
    es: [naturaleza, naturalista, árboles, bosque, bosques, el campo, de campo]
  product_words:
    en: [nature, naturalist, field guide, national park, forest, explorer kit, botanical, wilderness]
    es: [naturaleza, naturalista, guía de campo, parque nacional, bosque, kit de explorador, botánica, árboles]
  queries:
    en: [nature photography book, nature journal, compact binoculars, picnic blanket]
    es: [libro fotografía naturaleza, cuaderno de campo, prismáticos compactos, manta de picnic]
  child_queries:
    en: [nature explorer kit, nature scavenger hunt, kids nature book]
    es: [kit explorador naturaleza, juego naturaleza niños, libro naturaleza infantil]
  neighbours: [hiking, birdwatching, animals, gardening]

beach:
  name: {en: beach, es: playa}
  words:
    en: [beach, beaches, seaside, the ocean, the sea, sunbathing, beachcombing, seashells]
    es: [playa, playas, el mar, playero, tomar el sol, conchas marinas]
  product_words:
    en: [beach, seashell, beach towel, beach bag, sandcastle, sea glass, beach chair, sand toy]
    es: [playa, toalla de playa, bolsa de playa, sombrilla, castillo de arena, palas de playa, reposera, conchas]
  queries:
    en: [turkish beach towel, beach tote bag, beach paddle game, beach cooler]
    es: [toalla de playa, bolsa de playa, palas de playa, nevera de playa]
  child_queries:
    en: [sand castle kit, kids beach toys, kids hooded towel]
    es: [moldes castillo arena, juguetes de playa, poncho toalla infantil]
  neighbours: [surfing, swimming, travel, sea life]

sailing:
  name: {en: sailing, es: navegación a vela}
  words:
    en: [sailing, sailor, sails, boating, boats, sailboat, yachting, yacht, dinghy, nautical, his boat, her boat, a boat, sail]
    es: [navegar, navegación, velero, veleros, barcos, náutica, regatas, navegante, su barco]
  product_words:
    en: [sailing, sailor, sailboat, nautical, yacht, boating, rigging knife, barometer]
    es: [náutico, náutica, velero, navegación, regata, marinero, barómetro, nudos marineros]
  queries:
    en: [sailing gloves, nautical barometer, sailing knife, knot tying kit]
    es: [guantes de náutica, barómetro náutico, navaja náutica, kit nudos marineros]
  neighbours: [kayaking, beach, fishing]

kayaking:
  name: {en: kayaking, es: kayak}
  words:
    en: [kayaking, kayak, kayaks, kayaker, canoeing, canoe, paddleboarding, paddle boarding, paddleboard, rafting, rowing]
    es: [kayak, piragüismo, piragua, canotaje, canoa, paddle surf, remar]
  product_words:
    en: [kayak, kayaking, canoe, paddleboard, paddle board, dry bag, paddling, life vest]
    es: [kayak, piragua, canoa, paddle surf, bolsa estanca, piragüismo, chaleco salvavidas, canotaje]
  queries:
    en: [dry bag, paddling gloves, kayak deck bag, waterproof phone pouch]
    es: [bolsa estanca, guantes de kayak, bolsa cubierta kayak, funda impermeable móvil]
  neighbours: [sailing, camping, surfing]

surfing:
  name: {en: surfing, es: surf}
  words:
    en: [surfing, surf, surfs, surfer, bodyboarding, kitesurfing, windsurfing, catching waves]
    es: [surf, surfear, surfista, surfero, surfera, bodyboard, kitesurf, windsurf]
  product_words:
    en: [surf, surfing, surfer, surfboard, wetsuit, bodyboard, rash guard, changing poncho]
    es: [surf, surfista, tabla de surf, traje de neopreno, bodyboard, parafina surf, poncho surf, kitesurf]
  queries:
    en: [surf changing poncho, surf balance board, surf photography book, surf wax kit]
    es: [poncho de surf, tabla de equilibrio, libro de surf, kit parafina surf]
  child_queries:
    en: [kids bodyboard, kids surf poncho, kids rash guard]
    es: [bodyboard infantil, poncho surf niños, camiseta surf infantil]
  neighbours: [beach, skateboarding, swimming]

diving:
  name: {en: diving, es: buceo}
  words:
    en: [diving, diver, scuba, scuba diving, snorkeling, snorkelling, freediving, padi]
    es: [buceo, bucear, bucea, buceador, buceadora, submarinismo, esnórquel, apnea]
  product_words:
    en: [scuba, diving, snorkel, snorkeling, dive mask, dive light, dive log, freediving]
    es: [buceo, submarinismo, esnórquel, snorkel, máscara de buceo, aletas de buceo, apnea, buceador]
  queries:
    en: [dive light, snorkel set, dive log book, mesh dive bag]
    es: [linterna de buceo, set de snorkel, diario de buceo, bolsa de buceo]
  neighbours: [sea life, swimming, beach]

skiing:
  name: {en: skiing, es: esquí y snowboard}
  words:
    en: [skiing, ski, skis, skier, snowboarding, snowboard, snowboarder, snowboards, the slopes, winter sports]
    es: [esquí, esquiar, esquía, esquiador, esquiadora, la nieve, deportes de invierno]
  product_words:
    en: [ski, skiing, skier, snowboard, snowboarding, snow goggles, neck gaiter, boot dryer]
    es: [esquí, esquiar, snowboard, gafas de nieve, braga de cuello, antiparras, esquiador, secador de botas]
  queries:
    en: [ski goggles, merino ski socks, ski gloves, boot dryer]
    es: [gafas de esquí, calcetines de esquí, guantes de esquí, secador de botas]
  child_queries:
    en: [kids ski goggles, snow sled, kids ski mittens]
    es: [gafas esquí niños, trineo de nieve, manoplas nieve niños]
  neighbours: [hiking, climbing, travel]

travel:
  name: {en: travel, es: viajes}
  words:
    en: [travel, travels, traveling, travelling, traveler, traveller, globetrotter, wanderlust, road trips, cruises, frequent flyer, digital nomad, trips abroad, backpacking, next trip, trips, see the world, seeing the world, been everywhere, interrailing, jet setter, new countries, cruise]
    es: [viajar, viajes, viaja, viajero, viajera, viajando, trotamundos, mochilero, mochilera, cruceros, se va de viaje, escapadas, conocer mundo, recorrer el mundo, de viaje]
  product_words:
    en: [travel, traveler, passport holder, packing cubes, luggage, suitcase, scratch map, toiletry bag, weekender]
    es: [viaje, viajero, portapasaporte, funda de pasaporte, maleta, equipaje, mapa para rascar, neceser]
  queries:
    en: [packing cubes, passport holder, scratch off map, travel journal, travel pillow]
    es: [organizadores de maleta, funda de pasaporte, mapa para rascar, diario de viaje, almohada de viaje]
  child_queries:
    en: [kids suitcase, kids travel games, kids travel journal]
    es: [maleta infantil, juegos de viaje, diario viaje niños]
  neighbours: [geography, languages, photography]

sustainability:
  name: {en: sustainability, es: sostenibilidad}
  words:
    en: [sustainability, sustainable, eco, eco friendly, eco conscious, zero waste, the environment, environmentalist, recycling, composting, plastic free]
    es: [sostenibilidad, sostenible, sustentable, ecología, ecologista, medio ambiente, residuo cero, reciclaje, reciclar, compostaje]
  product_words:
    en: [zero waste, plastic free, compost, beeswax wrap, upcycled, shampoo bar, reusable produce, solar charger]
    es: [residuo cero, sin plástico, compost, compostador, envoltorio de cera, champú sólido, zero waste, cargador solar]
  queries:
    en: [zero waste kit, beeswax wraps, countertop compost bin, solar charger]
    es: [kit residuo cero, envoltorios cera abeja, compostador de cocina, cargador solar]
  neighbours: [gardening, nature, plant-based cooking]
