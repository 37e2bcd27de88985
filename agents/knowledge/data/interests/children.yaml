unicorns:
  name: {en: unicorns, es: unicornios}
  words:
    en: [unicorns, unicorn, pegasus, alicorn, my little pony, rainbows]
    es: [unicornios, unicornio, pegaso, pegasos, mi pequeño pony, arcoíris]
  product_words:
    en: [unicorn, unicorns, pegasus, alicorn, my little pony, unicorno, caticorn, unicorn horn]
    es: [unicornio, unicornios, pegaso, alicornio, mi pequeño pony, my little pony, unicorn, cuerno de unicornio]
  queries:
    en: [unicorn plush, unicorn night light, unicorn necklace, unicorn blanket]
    es: [peluche unicornio, lámpara unicornio, collar unicornio, manta unicornio]
  child_queries:
    en: [unicorn toy, unicorn craft kit, unicorn book]
    es: [juguete unicornio, manualidades unicornio, libro unicornios]
  neighbours: [mermaids, princesses, stuffed animals, horses]

dinosaurs:
  name: {en: dinosaurs, es: dinosaurios}
  words:
    en: [dinosaurs, dinosaur, dino, dinos, t-rex, t rex, triceratops, jurassic park, jurassic world]
    es: [dinosaurios, dinosaurio, tiranosaurio, tiranosaurios, parque jurásico, velocirraptor]
  product_words:
    en: [dinosaur, dino, t-rex, tyrannosaurus, triceratops, stegosaurus, velociraptor, brachiosaurus, jurassic, pterodactyl]
    es: [dinosaurio, dino, t-rex, tiranosaurio, triceratops, estegosaurio, velocirraptor, jurásico]
  queries:
    en: [dinosaur skeleton model, dinosaur encyclopedia, dinosaur tooth replica, dinosaur lamp]
    es: [maqueta esqueleto dinosaurio, enciclopedia dinosaurios, réplica diente dinosaurio, lámpara dinosaurio]
  child_queries:
    en: [dinosaur toys, dinosaur dig kit, dinosaur book]
    es: [juguetes dinosaurios, kit excavación dinosaurios, libro dinosaurios]
  neighbours: [rocks and fossils, animals, science]

princesses:
  name: {en: princesses, es: princesas}
  words:
    en: [princesses, princess, fairies, fairy tales, fairytales, cinderella, rapunzel, tiaras]
    es: [princesas, princesa, hadas, cuentos de hadas, cenicienta, blancanieves]
  product_words:
    en: [princess, tiara, cinderella, rapunzel, snow white, fairy tale, fairy wand, sleeping beauty]
    es: [princesa, tiara, cenicienta, rapunzel, blancanieves, cuento de hadas, varita de hada, bella durmiente]
  queries:
    en: [fairy tale collection, crystal tiara, princess music box, castle puzzle]
    es: [cuentos de hadas, tiara de cristal, caja musical princesa, puzle castillo]
  child_queries:
    en: [princess dress up, princess castle toy, princess doll]
    es: [disfraz princesa, castillo princesas juguete, muñeca princesa]
  neighbours: [dress-up, disney, dolls, unicorns]

mermaids:
  name: {en: mermaids, es: sirenas}
  words:
    en: [mermaids, mermaid, little mermaid, merpeople, merfolk, mermaid tails]
    es: [sirenas, sirena, sirenita, la sirenita, sirenitas, colas de sirena]
  product_words:
    en: [mermaid, mermaids, merman, mermaid tail, little mermaid, monofin, merfolk, mermicorn]
    es: [sirena, sirenas, sirenita, cola de sirena, la sirenita, monoaleta, escamas de sirena, mermaid]
  queries:
    en: [mermaid tail blanket, mermaid necklace, mermaid lamp, mermaid journal]
    es: [manta cola sirena, collar sirena, lámpara sirena, diario sirena]
  child_queries:
    en: [mermaid doll, mermaid craft kit, mermaid bath toy]
    es: [muñeca sirena, manualidades sirena, sirena juguete baño]
  neighbours: [unicorns, sea life, princesses]

dolls:
  name: {en: dolls, es: muñecas}
  words:
    en: [dolls, doll, barbie, barbies, dollhouse, dollhouses, dollies, american girl, polly pocket, sylvanian families]
    es: [muñecas, muñecos, barbis, nenuco, casa de muñecas, casitas de muñecas, pinypon]
  product_words:
    en: [doll, dollhouse, barbie, rag doll, baby doll, polly pocket, calico critters, sylvanian families]
    es: [muñeco bebé, muñeca de trapo, muñecas, casa de muñecas, barbie, nenuco, pinypon, sylvanian families]
  queries:
    en: [collector doll, miniature dollhouse kit, dollhouse furniture, doll display case]
    es: [muñeca de colección, casa muñecas miniatura, muebles casa muñecas, vitrina para muñecas]
  child_queries:
    en: [baby doll, wooden dollhouse, doll clothes]
    es: [muñeco bebé, casa de muñecas, ropa para muñecas]
  neighbours: [stuffed animals, dress-up, princesses]
  involves: [toys]

toy vehicles:
  name: {en: toy vehicles, es: vehículos de juguete}
  words:
    en: [toy vehicles, toy cars, toy trucks, hot wheels, diggers, excavators, fire trucks, fire engines, monster trucks, tractors, trucks, garbage trucks, construction vehicles, wheels, bulldozers, lorries, anything with wheels, paw patrol, matchbox cars, digger, excavator, tractor, bulldozer, fire truck, monster truck]
    es: [coches de juguete, carritos, cochecitos, autitos, camiones, excavadoras, tractores, camiones de bomberos, cochecitos de juguete, camioncitos, grúas, patrulla canina]
  product_words:
    en: [toy car, toy truck, hot wheels, monster truck, dump truck, fire truck, fire engine, excavator, digger, toy tractor, rc car, remote control car]
    es: [coche de juguete, carro de juguete, camión de juguete, hot wheels, camión de bomberos, excavadora, volquete, coche teledirigido]
  queries:
    en: [remote control car, diecast car set, rc excavator, slot car track]
    es: [coche teledirigido, coches a escala, excavadora radiocontrol, pista de slot]
  child_queries:
    en: [toy cars, construction truck toy, race track toy]
    es: [coches de juguete, excavadora de juguete, pista de coches]
  neighbours: [trains, cars, lego, robots]
  involves: [toys]

robots:
  name: {en: robots, es: robots}
  words:
    en: [robots, robot, robotics, transformers, wall-e, mechs]
    es: [robótica, robotitos, autómatas, androides, los robots, club de robótica]
  product_words:
    en: [robot toy, toy robot, robot kit, robotics, robotic arm, coding robot, transformers, solar robot, robot dog, sphero]
    es: [robot de juguete, robótica, kit de robot, brazo robótico, robot programable, robot solar, transformers, perro robot]
  queries:
    en: [robotics kit, robotic arm kit, desktop robot, tin toy robot]
    es: [kit de robótica, kit brazo robótico, robot programable, robot de hojalata]
  child_queries:
    en: [robot toy, kids coding robot, solar robot kit]
    es: [robot de juguete, robot programable niños, kit robot solar]
  neighbours: [electronics projects, lego, science, programming]

pirates:
  name: {en: pirates, es: piratas}
  words:
    en: [pirates, pirate, pirate ships, buccaneers, treasure hunts, jack sparrow, captain hook]
    es: [piratas, pirata, barcos piratas, corsarios, búsquedas del tesoro, capitán garfio]
  product_words:
    en: [pirate, pirates, jolly roger, treasure chest, treasure map, buccaneer, doubloon, spyglass]
    es: [pirata, piratas, cofre del tesoro, mapa del tesoro, corsario, doblón, catalejo, bucanero]
  queries:
    en: [pirate ship model, brass spyglass, pirate board game, pirate history book]
    es: [maqueta barco pirata, catalejo de latón, juego mesa piratas, libro historia piratas]
  child_queries:
    en: [pirate ship toy, kids pirate costume, pirate treasure chest]
    es: [barco pirata juguete, disfraz pirata niños, cofre tesoro pirata]
  neighbours: [dress-up, lego, sea life]

dress-up:
  name: {en: dress-up, es: disfraces}
  words:
    en: [dress-up, dress up, dressing up, costumes, fancy dress, pretend play, make-believe, playing pretend]
    es: [disfraces, disfrazarse, se disfraza, juego simbólico, jugar a disfrazarse, disfrazándose]
  product_words:
    en: [dress-up, costume, fancy dress, pretend play, fairy wings, tutu, face paint, superhero cape]
    es: [disfraz, disfraces, juego simbólico, alas de hada, tutú, pintura facial, capa de superhéroe, pintacaras]
  queries:
    en: [face paint palette, hooded costume cloak, masquerade mask, costume wig]
    es: [paleta pintura facial, capa con capucha, máscara veneciana, peluca disfraz]
  child_queries:
    en: [kids dress up, pretend play set, kids capes]
    es: [disfraces niños, maletín médico juguete, capas para niños]
  neighbours: [princesses, pirates, theater, superheroes]

stuffed animals:
  name: {en: stuffed animals, es: peluches}
  words:
    en: [stuffed animals, stuffed animal, plushies, stuffies, soft toys, cuddly toys, teddy bears, teddies, squishmallows, jellycat, jellycats, plush toys]
    es: [peluches, peluche, ositos, osos de peluche, muñecos de peluche, animales de peluche]
  product_words:
    en: [stuffed animal, plush toy, plushie, soft toy, cuddly toy, teddy bear, squishmallow, jellycat]
    es: [peluche, oso de peluche, osito, muñeco de peluche, squishmallow, jellycat, doudou, animal de peluche]
  queries:
    en: [weighted stuffed animal, squishmallow plush, heatable plush, teddy bear]
    es: [peluche con peso, peluche squishmallow, peluche térmico, oso de peluche]
  child_queries:
    en: [stuffed animal, teddy bear, plush puppet]
    es: [animal de peluche, oso de peluche, marioneta de peluche]
  neighbours: [dolls, animals, unicorns]
  involves: [toys]

slime:
  name: {en: slime, es: slime}
  words:
    en: [slime, slimes, putty, kinetic sand, play-doh, playdough, play dough, sensory play, squishies]
    es: [plastilina, arena cinética, arena mágica, hacer slime, masa para modelar, juego sensorial]
  product_words:
    en: [slime, thinking putty, silly putty, kinetic sand, play-doh, play dough, playdough, squishies]
    es: [slime, plastilina, arena cinética, arena mágica, play-doh, masa para modelar, masilla mágica, squishy]
  queries:
    en: [butter slime, thinking putty, slime making kit, kinetic sand]
    es: [butter slime, masilla magnética, kit hacer slime, arena cinética]
  child_queries:
    en: [slime kit, kinetic sand, play dough set]
    es: [kit de slime, arena cinética, set de plastilina]
  neighbours: [crafts, science]
  involves: [toys, mess]
