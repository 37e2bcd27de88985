grief:
  name: {en: grieving, es: está de duelo}
  tone: gentle
  weight: leads
  because: {en: Something quiet that says you are thinking of them., es: Algo discreto que dice que te acuerdas.}
  avoid_traits: [novelty, alcohol]
  avoid_words:
    en: [party, congratulations, celebration, confetti, funny, gag, prank, skull, skeleton, coffin, grim reaper,
      murder, horror, zombie, before you die, get well, cheer up]
    es: [fiesta, enhorabuena, celebración, confeti, gracioso, broma, calavera, esqueleto, ataúd, la parca, asesinato,
      terror, zombi, antes de morir, mejórate, anímate]
  queries:
    en: [sympathy gift, memorial wind chime, engraved memory box]
    es: [regalo de condolencias, campana de viento conmemorativa, caja de recuerdos grabada]
  gifts: [engraved-memory-box, soup-and-bread-delivery, letters-to-remember-journal, memorial-wind-chime, pocket-hug-token,
    remembrance-rose-bush, handwritten-recipe-towel, photo-locket, tree-planted-in-their-name]

pet loss:
  name: {en: lost a pet, es: ha perdido a su mascota}
  tone: gentle
  weight: leads
  because: {en: A quiet way to remember a much-loved companion., es: Una forma discreta de recordar a quien tanta
      compañía le hizo.}
  avoid_traits: [novelty]
  avoid_words:
    en: [pet toy, dog toy, cat toy, chew, leash, harness, collar, dog treats, cat treats, dog bed, cat bed, pet
        bed, dog bowl, cat bowl, pet feeder, litter, catnip, scratching post, cat cave, cat tree, dog walking, dog
        training, pet camera, pet tag, pet hair, snuffle, lick mat, dog dna, new puppy, for dogs, for cats, for
        a dog, for a cat, with their dog]
    es: [juguete para perro, juguete para gato, mordedor, correa, arnés, collar para perro, collar para gato, golosinas
        para perro, cama para perro, cama para gato, comedero, arenero, rascador, adiestramiento, cámara para mascotas,
      quitapelos, alfombra olfativa, para perros, para gatos, para perro, para gato, con su perro]
  unless_words:
    en: [memorial, remembrance, sympathy, in memory]
    es: [conmemorativo, conmemorativa, recuerdo, memoria]
  queries:
    en: [pet memorial gift, custom pet memorial portrait, pet memorial stone personalized]
    es: [recuerdo mascota fallecida, retrato mascota personalizado recuerdo, piedra conmemorativa mascota]
  gifts: [pet-memorial-portrait, pet-collar-memorial-frame, pet-likeness-keyring, pet-memorial-stone, shelter-gift-in-memory,
    forget-me-not-pot, engraved-memory-box, layflat-family-photo-book]

pregnancy loss:
  name: {en: after a pregnancy loss, es: tras una pérdida gestacional}
  tone: gentle
  weight: leads
  because: {en: 'A gentle way to show you care, asking nothing of them.', es: 'Una forma delicada de acompañar,
      sin pedirle nada.'}
  avoid_traits: [novelty, toys, alcohol]
  avoid_words:
    en: [baby, newborn, pregnancy, maternity, nursery, bump, ultrasound, stroller, toddler, new parent, party, congratulations,
      celebration, confetti, funny, gag, prank, mom, mum, mama, dad, family, fertility, rainbow, everything happens]
    es: [bebé, recién nacido, embarazo, premamá, maternidad, cuna, ecografía, cochecito, lactancia, fiesta, enhorabuena,
      celebración, confeti, gracioso, broma, mamá, papá, familia, fertilidad, arcoíris, todo pasa por algo]
  queries:
    en: [forget me not necklace, sympathy care package blanket, unscented remembrance candle]
    es: [colgante nomeolvides, caja regalo manta e infusiones, vela recuerdo portavelas cerámica]
  gifts: [soup-and-bread-delivery, forget-me-not-necklace, soft-woven-cotton-throw, plain-remembrance-candle, cloud-soft-socks,
    pocket-hug-token, heat-and-eat-meal-credit, tree-planted-in-their-name]

widowed:
  name: {en: lost their partner, es: ha perdido a su pareja}
  tone: gentle
  weight: helps
  because: {en: A little comfort and company for the quieter days., es: Un poco de consuelo y compañía para los
      días más callados.}
  avoid_traits: [novelty]
  avoid_words:
    en: [for two, for 2, couple, couples, his and hers, mr and mrs, date night, date ideas, romantic, anniversary,
      wedding, valentine, husband, wife, two tickets, two movie tickets, two seats, two good seats, two player,
      where you met, their partner, skull, skeleton, coffin, grim reaper, murder, horror, zombie, before you die,
      dating, singles]
    es: [para dos, para 2, pareja, parejas, él y ella, romántico, romántica, aniversario, boda, san valentín, marido,
      esposa, dos entradas, dos butacas, dos jugadores, calavera, esqueleto, ataúd, la parca, asesinato, terror,
      zombi, antes de morir, citas, solteros]
  queries:
    en: [comfort gift soft blanket, engraved memory box, custom family photo book]
    es: [manta suave regalo, caja de recuerdos grabada, álbum de fotos familiar personalizado]
  gifts: [layflat-family-photo-book, window-bird-feeder, engraved-memory-box, family-photo-calendar, remembrance-rose-bush,
    heat-and-eat-meal-credit, letters-to-remember-journal, family-fed-digital-frame, handyman-hours]

breakup:
  name: {en: after a breakup, es: tras una ruptura}
  tone: gentle
  weight: helps
  because: {en: Something that is just for them., es: Algo pensado solo para su disfrute.}
  avoid_traits: []
  avoid_words:
    en: [for two, for 2, couple, couples, his and hers, mr and mrs, date night, date ideas, romantic, anniversary,
      wedding, valentine, husband, wife, two tickets, two movie tickets, two seats, two good seats, two player,
      where you met, their partner, dating, love story]
    es: [para dos, para 2, pareja, parejas, él y ella, romántico, romántica, aniversario, boda, san valentín, marido,
      esposa, dos entradas, dos butacas, dos jugadores, citas, historia de amor]
  queries:
    en: [self care gift box, cozy night in gift, pottery class gift certificate]
    es: [caja regalo autocuidado, regalo manta y chocolate, bono regalo taller de cerámica]
  gifts: [open-when-letters, beginner-pottery-class-seat, cloud-soft-socks, letterbox-flowers, fresh-cotton-sheets,
    drinking-chocolate-flakes, next-binge-streaming-credit, massage-of-their-choice]

serious illness:
  name: {en: seriously ill, es: tiene una enfermedad grave}
  tone: gentle
  weight: leads
  because: {en: Comfort that takes no energy to enjoy., es: Un consuelo que se disfruta sin esfuerzo.}
  avoid_traits: [novelty, alcohol, exercise, outings, scent]
  avoid_words:
    en: [cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, skull, skeleton,
      coffin, grim reaper, murder, horror, zombie, before you die, hiking, running, climbing, trekking, skydiving,
      trampoline, workout, skateboard, jump rope, get well, bucket list, five year, a year of, annual, planner]
    es: [cura, milagroso, detox, suplemento, cristales curativos, magnetoterapia, calavera, esqueleto, ataúd, la
        parca, asesinato, terror, zombi, antes de morir, senderismo, running, escalada, trekking, paracaidismo,
      cama elástica, entrenamiento, monopatín, comba, mejórate, cinco años, un año de, anual, agenda]
  queries:
    en: [soft comfort blanket, soft wrap with pockets, custom photo book]
    es: [manta suave ligera, chal suave con bolsillos, álbum de fotos personalizado]
  gifts: [washable-fleece-lap-blanket, layflat-family-photo-book, group-video-tribute, three-months-of-audiobooks,
    cloud-soft-socks, backrest-reading-pillow, unscented-balm-set, front-opening-soft-wrap, professional-home-clean]

cancer treatment:
  name: {en: going through treatment, es: está en tratamiento}
  tone: gentle
  weight: leads
  because: {en: 'Soft, unscented company for long treatment days.', es: Compañía suave y sin perfume para los días
      largos de tratamiento.}
  avoid_traits: [novelty, alcohol, scent, food, sweets, plants, candles, exercise, outings]
  avoid_words:
    en: [cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, scented, perfume,
      cologne, fragrance, incense, diffuser, essential oil, aromatherapy, lavender, eucalyptus, skull, skeleton,
      coffin, grim reaper, murder, horror, zombie, before you die, hamper, gift basket, bouquet, fresh flowers,
      hair, shampoo, comb, razor, beard, mascara, warrior, massage gun, manicure, sauna]
    es: [cura, milagroso, detox, suplemento, cristales curativos, magnetoterapia, perfumado, perfumada, aromática,
      perfume, colonia, fragancia, incienso, difusor, aceite esencial, aromaterapia, lavanda, eucalipto, calavera,
      esqueleto, ataúd, la parca, asesinato, terror, zombi, antes de morir, cesta gourmet, ramo, flores frescas,
      pelo, cabello, champú, peine, afeitado, barba, rímel, guerrera, guerrero, pistola de masaje, manicura, sauna]
  unless_words:
    en: [unscented, fragrance free]
    es: [sin perfume, sin fragancia]
  queries:
    en: [soft lap blanket, unscented hand cream lip balm set, soft wrap with pockets]
    es: [manta de regazo suave, crema de manos y bálsamo sin perfume, chal suave con bolsillos]
  gifts: [washable-fleece-lap-blanket, three-months-of-audiobooks, unscented-balm-set, cloud-soft-socks, front-opening-soft-wrap,
    ride-credit, ten-foot-charging-cable, soft-bamboo-beanie, professional-home-clean]

recovering:
  name: {en: on the mend, es: se está recuperando}
  tone: gentle
  weight: leads
  because: {en: It makes the days of rest easier to pass., es: Hace más llevaderos los días de reposo.}
  avoid_traits: [exercise, outings, alcohol]
  avoid_words:
    en: [hiking, running, climbing, trekking, skydiving, trampoline, workout, skateboard, jump rope, cure, miracle,
      detox, supplement, healing crystal, healing crystals, magnetic therapy]
    es: [senderismo, running, escalada, trekking, paracaidismo, cama elástica, entrenamiento, monopatín, comba,
      cura, milagroso, detox, suplemento, cristales curativos, magnetoterapia]
  queries:
    en: [get well comfort gift, backrest reading pillow, cushioned lap tray]
    es: [regalo convalecencia, cojín de lectura con respaldo, bandeja de regazo con cojín]
  gifts: [backrest-reading-pillow, gooseneck-tablet-holder, heat-and-eat-meal-credit, cushioned-lap-tray, three-months-of-audiobooks,
    coloring-book-and-pencils, grip-sole-socks, ten-foot-charging-cable, professional-home-clean]

in hospital:
  name: {en: in the hospital, es: está en el hospital}
  tone: gentle
  weight: leads
  because: {en: Small enough for a bedside locker and welcome on a long day., es: Cabe en la mesilla y se agradece
      en un día largo.}
  avoid_traits: [alcohol, candles, scent, plants, food, noise, mess, blades, outings, exercise, kitchen, tools]
  avoid_words:
    en: [candle, candles, incense, lighter, matches, oil burner, fire pit, giant, furniture, floor lamp, stand mixer,
      espresso machine, pizza oven, greenhouse, smoker, wine fridge, recliner, bean bag, treadmill, cabinet, standing
        easel, hiking, running, climbing, trekking, skydiving, trampoline, workout, skateboard, jump rope, bouquet,
      fresh flowers, latex balloon, heating pad, electric blanket]
    es: [vela, velas, incienso, mechero, encendedor, cerillas, quemador, brasero, gigante, mueble, lámpara de pie,
      amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca, tumbona, puf, cinta de correr,
      vitrina, senderismo, running, escalada, trekking, paracaidismo, cama elástica, entrenamiento, monopatín, comba,
      ramo, flores frescas, globo de látex, almohadilla térmica, manta eléctrica]
  unless_words:
    en: [flameless, unscented]
    es: [sin llama, sin perfume]
  queries:
    en: [hospital stay comfort gift, extra long charging cable, soft sleep mask]
    es: [regalo estancia hospital, cable de carga 3 metros, antifaz suave para dormir]
  gifts: [ten-foot-charging-cable, contoured-blackout-mask, washable-fleece-lap-blanket, three-months-of-audiobooks,
    unscented-balm-set, grip-sole-socks, true-wireless-earbuds, front-opening-soft-wrap, group-video-tribute]

chronic pain:
  name: {en: lives with pain, es: convive con el dolor}
  tone: gentle
  weight: helps
  because: {en: Warmth and ease for the harder days., es: Calor y comodidad para los días más duros.}
  avoid_traits: [exercise]
  avoid_words:
    en: [cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, hiking, running,
      climbing, trekking, skydiving, trampoline, workout, skateboard, jump rope, massage gun, acupressure, copper
        bracelet]
    es: [cura, milagroso, detox, suplemento, cristales curativos, magnetoterapia, senderismo, running, escalada,
      trekking, paracaidismo, cama elástica, entrenamiento, monopatín, comba, pistola de masaje, acupresión, pulsera
        de cobre]
  queries:
    en: [heated throw blanket, large heating pad, backrest pillow]
    es: [manta eléctrica sofá, almohadilla térmica grande, cojín de respaldo]
  gifts: [heated-throw, extra-long-hot-water-bottle, book-pillow-stand, microwavable-shoulder-wrap, three-months-of-audiobooks,
    backrest-reading-pillow, page-turner-remote, cloud-soft-socks, professional-home-clean]

back pain:
  name: {en: has a bad back, es: le duele la espalda}
  tone: gentle
  weight: helps
  because: {en: More comfort and less bending., es: Más comodidad y menos agacharse.}
  avoid_traits: []
  avoid_words:
    en: [cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, kettlebell, dumbbell,
      dumbbells, barbell, trampoline, karting, bungee, skydiving, bean bag, cast iron, posture corrector]
    es: [cura, milagroso, detox, suplemento, cristales curativos, magnetoterapia, pesa rusa, mancuernas, cama elástica,
      karting, puenting, paracaidismo, puf, hierro fundido, corrector de postura]
  queries:
    en: [lumbar support cushion, heating pad for back, knee pillow side sleeper]
    es: [cojín lumbar, almohadilla térmica espalda, almohada para rodillas]
  gifts: [wide-heating-pad, lumbar-cushion, extra-long-hot-water-bottle, contoured-knee-pillow, massage-of-their-choice,
    long-wooden-shoehorn, long-reach-grabber]

headaches:
  name: {en: gets headaches, es: sufre dolores de cabeza}
  tone: gentle
  weight: helps
  because: {en: 'For when they want things dark, cool and quiet.', es: 'Para cuando necesita oscuridad, frescor
      y silencio.'}
  avoid_traits: [scent, noise, alcohol]
  avoid_words:
    en: [scented, perfume, cologne, fragrance, incense, diffuser, essential oil, aromatherapy, lavender, eucalyptus,
      cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, strobe, flashing, disco,
      virtual reality, vr]
    es: [perfumado, perfumada, aromática, perfume, colonia, fragancia, incienso, difusor, aceite esencial, aromaterapia,
      lavanda, eucalipto, cura, milagroso, detox, suplemento, cristales curativos, magnetoterapia, estroboscópica,
      intermitente, discoteca, realidad virtual]
  unless_words:
    en: [unscented, fragrance free]
    es: [sin perfume, sin fragancia]
  queries:
    en: [cold gel head wrap, contoured blackout mask, dimmable amber lamp]
    es: [gorro gel frío cabeza, antifaz opaco 3d, lámpara ámbar regulable]
  gifts: [cooling-gel-cap, contoured-blackout-mask, amber-bedside-lamp, soft-filter-earplugs, blackout-curtains,
    microwavable-shoulder-wrap, three-months-of-audiobooks]

poor sight:
  name: {en: has low vision, es: ve poco}
  tone: gentle
  weight: helps
  because: {en: Easy to enjoy without straining to see., es: Se disfruta sin forzar la vista.}
  avoid_traits: [blades]
  avoid_words:
    en: [paperback, hardcover, novel, cookbook, comic, manga, magazine, atlas, crossword, sudoku, journal, diary,
      jigsaw, embroidery, cross stitch, miniature, model kit, playing cards, candle]
    es: [tapa blanda, tapa dura, novela, recetario, cómic, manga, revista, atlas, crucigramas, sudoku, diario, puzle,
      bordado, punto de cruz, miniatura, maqueta, naipes, vela]
  unless_words:
    en: [large print, audio, audiobook, audiobooks, talking, tactile, braille, magnifier, large piece, flameless]
    es: [letra grande, números grandes, audio, audiolibro, audiolibros, parlante, táctil, braille, lupa, piezas
        grandes, sin llama]
  queries:
    en: [low vision gifts, lighted magnifier, talking watch]
    es: [regalos baja visión, lupa grande con luz, reloj parlante]
  gifts: [three-months-of-audiobooks, voice-assistant-speaker, lighted-page-magnifier, bright-floor-lamp, talking-watch,
    jumbo-index-cards, tactile-dominoes, big-button-remote]

blind:
  name: {en: is blind, es: tiene ceguera}
  tone: plain
  weight: helps
  because: {en: 'Enjoyed by ear, touch or smell.', es: 'Se disfruta con el oído, el tacto o el olfato.'}
  avoid_traits: []
  avoid_words:
    en: [paperback, hardcover, novel, cookbook, comic, manga, magazine, atlas, crossword, sudoku, journal, diary,
      book, photo, photos, picture, portrait, poster, print, frame, painting, wall art, map, calendar, lamp, light,
      mirror, camera, binoculars, telescope, microscope, magnifier, projector, e-reader, coloring, jigsaw, notebook,
      cards, board game, video game, suncatcher, sketchbook, watercolor, flashlight, watch, illustrated]
    es: [tapa blanda, tapa dura, novela, recetario, cómic, manga, revista, atlas, crucigramas, sudoku, diario, libro,
      foto, fotos, retrato, póster, lámina, marco, cuadro, mapa, calendario, lámpara, luz, espejo, cámara, prismáticos,
      telescopio, microscopio, lupa, proyector, colorear, puzle, cuaderno, naipes, juego de mesa, videojuego, acuarela,
      linterna, reloj, ilustrado]
  unless_words:
    en: [braille, audio, audiobook, audiobooks, tactile, talking, audio described]
    es: [braille, audio, audiolibro, audiolibros, táctil, parlante, audiodescripción, en relieve]
  queries:
    en: [tactile games for blind adults, talking watch, audiobook gift subscription]
    es: [juegos táctiles para ciegos, reloj parlante, suscripción regalo audiolibros]
  gifts: [three-months-of-audiobooks, voice-assistant-speaker, recorded-voice-keepsake, tactile-dominoes, bean-to-bar-flight,
    fragrant-herb-pots, talking-watch, seventeen-key-kalimba, plain-cashmere-scarf]

poor hearing:
  name: {en: deaf or hard of hearing, es: tiene sordera u oye poco}
  tone: plain
  weight: helps
  because: {en: Nothing about it depends on catching every sound., es: No depende de captar cada sonido.}
  avoid_traits: [noise]
  avoid_words:
    en: [audiobook, audiobooks, podcast, earbuds, headphones, earplugs, in-ear, speaker, radio, wind chime, music
        box, white noise, karaoke, concert, sound bath, hearing aid, audio]
    es: [audiolibro, audiolibros, pódcast, auriculares, tapones, altavoz, radio, campanas de viento, caja de música,
      ruido blanco, karaoke, concierto, baño de sonido, audífono, audio]
  unless_words:
    en: [captioned, subtitled, tv speaker, vibrating, amplified, sign language]
    es: [subtítulos, subtitulado, de televisión, vibración, amplificado, lengua de signos]
  queries:
    en: [vibrating alarm clock, flashing doorbell, wireless tv speaker hard of hearing]
    es: [despertador con vibración, timbre con luz, altavoz de televisión inalámbrico]
  gifts: [captioned-show-seats, vibrating-alarm-clock, flashing-doorbell, layflat-family-photo-book, chairside-tv-speaker,
    letter-writing-set, window-bird-feeder, vibrating-reminder-watch]

dementia:
  name: {en: lives with dementia, es: vive con demencia}
  tone: gentle
  weight: leads
  because: {en: 'Familiar, simple and good to share on a visit.', es: 'Familiar, sencillo y bueno para compartir
      en una visita.'}
  avoid_traits: [novelty, alcohol, candles, blades, tools, subscriptions, vouchers]
  avoid_words:
    en: [candle, candles, incense, lighter, matches, oil burner, fire pit, cure, miracle, detox, supplement, healing
        crystal, healing crystals, magnetic therapy, trivia, quiz, brain training, memory game, crossword, sudoku,
      1000 piece, 500 piece, strategy, escape room, smartwatch, smartphone, app, toddler, life story, electric blanket,
      heating pad, hot water bottle, course]
    es: [vela, velas, incienso, mechero, encendedor, cerillas, quemador, brasero, cura, milagroso, detox, suplemento,
      cristales curativos, magnetoterapia, trivial, entrenamiento mental, juego de memoria, crucigramas, sudoku,
      1000 piezas, 500 piezas, estrategia, escape room, reloj inteligente, smartphone, app, infantil, manta eléctrica,
      almohadilla térmica, bolsa de agua caliente, curso]
  unless_words:
    en: [flameless]
    es: [sin llama]
  queries:
    en: [simple music player one button, large piece puzzle for seniors, day date clock]
    es: [reproductor de música sencillo mayores, puzle piezas grandes mayores, reloj calendario letras grandes]
  gifts: [captioned-family-album, one-button-music-player, large-piece-adult-jigsaw, family-photo-blanket, day-and-date-clock,
    window-bird-feeder, tactile-lap-quilt, washable-fleece-lap-blanket, lifelike-companion-cat]

sore hands:
  name: {en: has sore hands, es: le duelen las manos}
  tone: gentle
  weight: helps
  because: {en: It asks very little of their hands., es: Pide muy poco esfuerzo a las manos.}
  avoid_traits: []
  avoid_words:
    en: [model kit, miniature, embroidery, cross stitch, beading, beads, origami, calligraphy, diamond painting,
      1000 piece, whittling, cufflinks, cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic
        therapy, cast iron, hand grinder, mortar, grip strengthener, corkscrew, pruners, scissors, knitting needles]
    es: [maqueta, miniatura, bordado, punto de cruz, abalorios, origami, caligrafía, pintura de diamantes, 1000
        piezas, tallar, gemelos, cura, milagroso, detox, suplemento, cristales curativos, magnetoterapia, hierro
        fundido, molinillo manual, mortero, ejercitador de manos, sacacorchos, tijeras, agujas de tejer]
  unless_words:
    en: [ergonomic, easy grip, soft grip, electric, hands free, ratchet]
    es: [ergonómico, ergonómica, ergonómicas, fácil agarre, eléctrico, eléctrica, manos libres]
  queries:
    en: [microwavable hand warming mittens, electric jar opener, book pillow stand]
    es: [manoplas térmicas microondas, abridor de tarros eléctrico, cojín atril para libro]
  gifts: [microwavable-mittens, electric-jar-opener, book-pillow-stand, wide-grip-kitchen-tools, three-months-of-audiobooks,
    wooden-card-holder, voice-assistant-speaker, fleece-fingerless-gloves]

tremor:
  name: {en: has unsteady hands, es: le tiemblan las manos}
  tone: gentle
  weight: helps
  because: {en: It works without a steady hand., es: No hace falta tener buen pulso.}
  avoid_traits: [blades, candles]
  avoid_words:
    en: [model kit, miniature, embroidery, cross stitch, beading, beads, origami, calligraphy, diamond painting,
      1000 piece, whittling, cufflinks, candle, candles, incense, lighter, matches, oil burner, fire pit, cure,
      miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, stacking, jenga, balance
        game, crystal, bone china, teapot, kettle, razor, soldering, darts, stemmed]
    es: [maqueta, miniatura, bordado, punto de cruz, abalorios, origami, caligrafía, pintura de diamantes, 1000
        piezas, tallar, gemelos, vela, velas, incienso, mechero, encendedor, cerillas, quemador, brasero, cura,
      milagroso, detox, suplemento, cristales curativos, magnetoterapia, apilar, jenga, juego de equilibrio, cristal,
      porcelana, tetera, hervidor, maquinilla, soldador, dardos, copas]
  unless_words:
    en: [flameless]
    es: [sin llama]
  queries:
    en: [weighted utensils, two handled mug with lid, hands free book stand]
    es: [cubiertos con peso, taza dos asas con tapa, atril de lectura manos libres]
  gifts: [voice-assistant-speaker, three-months-of-audiobooks, book-pillow-stand, lidded-two-handle-mug, weighted-cutlery,
    wooden-card-holder, insulated-straw-bottle, magnetic-button-shirt, electric-jar-opener]

limited mobility:
  name: {en: has limited mobility, es: tiene movilidad reducida}
  tone: plain
  weight: helps
  because: {en: It keeps good things within easy reach., es: Deja lo bueno al alcance de la mano.}
  avoid_traits: [exercise]
  avoid_words:
    en: [hiking, running, climbing, trekking, skydiving, trampoline, workout, skateboard, jump rope, walking tour,
      guided walk, tasting walk, kneeler, hammock, bean bag, floor cushion, step counter, ladder]
    es: [senderismo, running, escalada, trekking, paracaidismo, cama elástica, entrenamiento, monopatín, comba,
      ruta a pie, paseo guiado, arrodillador, hamaca, puf, cojín de suelo, podómetro, escalera]
  unless_words:
    en: [wheelchair, accessible, seated, adaptive]
    es: [silla de ruedas, accesible, sentado, adaptado, adaptada]
  queries:
    en: [armchair organizer, cushioned lap tray, remote control outlets]
    es: [organizador para sillón, bandeja de regazo, enchufes con mando]
  gifts: [armchair-organizer, voice-assistant-speaker, cushioned-lap-tray, remote-control-sockets, swivel-chair-table,
    window-bird-feeder, long-reach-grabber, washable-fleece-lap-blanket]

housebound:
  name: {en: mostly at home, es: apenas sale de casa}
  tone: gentle
  weight: leads
  because: {en: It brings a little of the outside in., es: Lleva a casa un poco del mundo de fuera.}
  avoid_traits: [outings, exercise]
  avoid_words:
    en: [hiking, running, climbing, trekking, skydiving, trampoline, workout, skateboard, jump rope, tickets, luggage,
      suitcase, passport, camping, picnic, umbrella, backpack, restaurant]
    es: [senderismo, running, escalada, trekking, paracaidismo, cama elástica, entrenamiento, monopatín, comba,
      entradas, equipaje, maleta, pasaporte, acampada, pícnic, paraguas, mochila, restaurante]
  unless_words:
    en: [virtual, online, streaming]
    es: [virtual, en línea, online]
  queries:
    en: [window bird feeder, flowers by post, digital photo frame wifi]
    es: [comedero de pájaros ventana, flores a domicilio, marco de fotos digital wifi]
  gifts: [window-bird-feeder, letterbox-flowers, three-months-of-audiobooks, printed-family-newsletter, live-virtual-tour,
    hardy-pothos, at-home-hair-appointment, family-fed-digital-frame, cushioned-lap-tray]

care home:
  name: {en: lives in a care home, es: vive en una residencia}
  tone: gentle
  weight: leads
  because: {en: It makes one room feel more like their own., es: Hace más suya la habitación.}
  avoid_traits: [candles, blades, tools, kitchen, alcohol, mess, exercise]
  avoid_words:
    en: [candle, candles, incense, lighter, matches, oil burner, fire pit, giant, furniture, floor lamp, stand mixer,
      espresso machine, pizza oven, greenhouse, smoker, wine fridge, recliner, bean bag, treadmill, cabinet, standing
        easel, electric blanket, heated throw, heating pad, hot water bottle, heater, kettle, rug, cookbook, garden
        tools]
    es: [vela, velas, incienso, mechero, encendedor, cerillas, quemador, brasero, gigante, mueble, lámpara de pie,
      amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca, tumbona, puf, cinta de correr,
      vitrina, manta eléctrica, almohadilla térmica, bolsa de agua caliente, calefactor, hervidor, alfombra, recetario,
      herramientas de jardín]
  unless_words:
    en: [flameless]
    es: [sin llama]
  queries:
    en: [gifts for nursing home residents, custom photo blanket, custom photo calendar]
    es: [regalos para mayores en residencia, manta personalizada con fotos, calendario personalizado con fotos]
  gifts: [family-photo-blanket, family-photo-calendar, printed-family-newsletter, front-opening-soft-wrap, grip-sole-socks,
    simple-dial-radio, flameless-timer-candles, unscented-balm-set, family-fed-digital-frame]

carer:
  name: {en: cares for someone, es: cuida de alguien}
  tone: gentle
  weight: leads
  because: {en: A little looking after for the one who does the looking after., es: Un poco de cuidado para quien
      siempre cuida.}
  avoid_traits: []
  avoid_words:
    en: [weekend retreat, night away, city break, caregiving guide, grow kit]
    es: [retiro de fin de semana, escapada, guía del cuidador, kit de cultivo]
  queries:
    en: [self care gift box, meal delivery gift card, heated neck massager]
    es: [caja regalo autocuidado, tarjeta regalo comida a domicilio, masajeador de cuello con calor]
  gifts: [heat-and-eat-meal-credit, microwavable-shoulder-wrap, three-months-of-audiobooks, desk-mug-warmer, respite-care-afternoon,
    letterbox-flowers, eucalyptus-shower-steamers, professional-home-clean, shiatsu-neck-massager]

lonely:
  name: {en: could use company, es: agradecería compañía}
  tone: gentle
  weight: leads
  because: {en: A reason to be in touch more often., es: Un motivo para estar en contacto más a menudo.}
  avoid_traits: []
  avoid_words:
    en: [for two, for 2, couple, couples, his and hers, mr and mrs, date night, date ideas, romantic, anniversary,
      wedding, valentine, husband, wife, two tickets, two movie tickets, two seats, two good seats, two player,
      where you met, their partner, party game, for one, lonely, forever alone, boyfriend pillow]
    es: [para dos, para 2, pareja, parejas, él y ella, romántico, romántica, aniversario, boda, san valentín, marido,
      esposa, dos entradas, dos butacas, dos jugadores, juego de fiesta, para uno, soledad, almohada novio]
  queries:
    en: [digital photo frame family, long distance touch lamps, letter writing set]
    es: [marco de fotos digital familia, lámparas de amistad a distancia, set papel de carta]
  gifts: [printed-family-newsletter, community-class-term, letter-writing-set, family-fed-digital-frame, window-bird-feeder,
    open-when-letters, paired-touch-lamps, group-video-tribute]

low mood:
  name: {en: having a hard time, es: pasa una mala racha}
  tone: gentle
  weight: leads
  because: {en: A small kindness that expects nothing back., es: Un gesto de cariño que no espera nada a cambio.}
  avoid_traits: [alcohol, novelty, blades]
  avoid_words:
    en: [cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, skull, skeleton,
      coffin, grim reaper, murder, horror, zombie, before you die, cheer up, good vibes, positive thinking, self
        help, gratitude journal, productivity, weight loss]
    es: [cura, milagroso, detox, suplemento, cristales curativos, magnetoterapia, calavera, esqueleto, ataúd, la
        parca, asesinato, terror, zombi, antes de morir, anímate, buenas vibras, pensamiento positivo, autoayuda,
      diario de gratitud, productividad, adelgazar]
  queries:
    en: [thinking of you care package, soft throw blanket, open when letters]
    es: [caja regalo pienso en ti, manta suave sofá, cartas ábrela cuando]
  gifts: [open-when-letters, soft-woven-cotton-throw, boy-mole-fox-horse, heat-and-eat-meal-credit, letterbox-flowers,
    cloud-soft-socks, sunrise-wake-up-light, hardy-pothos]

anxiety:
  name: {en: could use some calm, es: necesita algo de calma}
  tone: gentle
  weight: helps
  because: {en: Something quiet and steady to reach for., es: Algo tranquilo y constante que tener a mano.}
  avoid_traits: [caffeine, alcohol]
  avoid_words:
    en: [cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, horror, prank, escape
        room, skydiving, bungee, improv, calm down, mystery trip]
    es: [cura, milagroso, detox, suplemento, cristales curativos, magnetoterapia, terror, broma, escape room, paracaidismo,
      puenting, improvisación, cálmate, viaje sorpresa]
  queries:
    en: [weighted blanket, spinner ring silver, calming gift box]
    es: [manta con peso, anillo giratorio plata, caja regalo relajación]
  gifts: [weighted-lap-pad, spinner-ring, coloring-book-and-pencils, herbal-evening-tisanes, smooth-worry-stone,
    chunky-knit-weighted-blanket, guided-meditation-year, soft-filter-earplugs]

burnout:
  name: {en: worn out, es: necesita un respiro}
  tone: gentle
  weight: leads
  because: {en: 'Rest, with nothing to organize or finish.', es: 'Descanso, sin nada que organizar ni terminar.'}
  avoid_traits: []
  avoid_words:
    en: [productivity, planner, hustle, goal setting, habit tracker, office, laptop, leadership, course, self help]
    es: [productividad, agenda, planificador, objetivos, hábitos, oficina, portátil, liderazgo, curso, autoayuda]
  queries:
    en: [relaxation gift box, massage gift certificate, heated neck wrap]
    es: [caja regalo relax, bono regalo masaje, saco térmico cervical]
  gifts: [massage-of-their-choice, heat-and-eat-meal-credit, microwavable-shoulder-wrap, mineral-bath-soak-trio,
    waffle-cotton-robe, herbal-evening-tisanes, contoured-blackout-mask, professional-home-clean]

poor sleep:
  name: {en: sleeps badly, es: duerme mal}
  tone: plain
  weight: helps
  because: {en: 'For a darker, quieter, more comfortable night.', es: 'Para una noche más oscura, silenciosa y cómoda.'}
  avoid_traits: [caffeine]
  avoid_words:
    en: [cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, espresso, energy
        drink, sleep tracker, melatonin]
    es: [cura, milagroso, detox, suplemento, cristales curativos, magnetoterapia, espresso, bebida energética, monitor
        de sueño, melatonina]
  unless_words:
    en: [decaf, caffeine free]
    es: [descafeinado, sin cafeína]
  queries:
    en: [contoured sleep mask, white noise machine, sleep headphones headband]
    es: [antifaz para dormir 3d, máquina de ruido blanco, cinta auriculares para dormir]
  gifts: [contoured-blackout-mask, white-noise-machine, sleep-headband-headphones, amber-bedside-lamp, herbal-evening-tisanes,
    mulberry-silk-pillowcase, chunky-knit-weighted-blanket, sunrise-wake-up-light]

sensory needs:
  name: {en: has sensory needs, es: tiene necesidades sensoriales}
  tone: plain
  weight: helps
  because: {en: 'Predictable to touch and hear, and under their control.', es: 'Previsible al tacto y al oído, y
      bajo su control.'}
  avoid_traits: [noise, scent, wool]
  avoid_words:
    en: [scented, perfume, cologne, fragrance, incense, diffuser, essential oil, aromatherapy, lavender, eucalyptus,
      cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, strobe, flashing, siren,
      sequin, prank, autism awareness]
    es: [perfumado, perfumada, aromática, perfume, colonia, fragancia, incienso, difusor, aceite esencial, aromaterapia,
      lavanda, eucalipto, cura, milagroso, detox, suplemento, cristales curativos, magnetoterapia, estroboscópica,
      intermitente, sirena, lentejuelas, broma, concienciación autismo]
  unless_words:
    en: [unscented, fragrance free]
    es: [sin perfume, sin fragancia]
  queries:
    en: [quiet sensory fidgets, weighted lap pad, lightweight ear defenders]
    es: [juguetes sensoriales silenciosos, manta de peso regazo, orejeras antirruido ligeras]
  gifts: [silent-fidget-set, weighted-lap-pad, light-ear-defenders, liquid-motion-timer, soft-filter-earplugs, seamless-socks,
    amber-bedside-lamp, ocean-wave-ceiling-projector, everyday-noise-cancelling-headphones]

adhd:
  name: {en: has ADHD, es: tiene TDAH}
  tone: plain
  weight: helps
  because: {en: It keeps things in sight and hands busy., es: Mantiene las cosas a la vista y las manos ocupadas.}
  avoid_traits: []
  avoid_words:
    en: [cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, daily planner, five
        year, page a day, self discipline, procrastination]
    es: [cura, milagroso, detox, suplemento, cristales curativos, magnetoterapia, agenda diaria, cinco años, día
        por página, autodisciplina, procrastinación]
  queries:
    en: [visual timer, silent fidgets, bluetooth key finder]
    es: [temporizador visual, juguetes antiestrés silenciosos, localizador de llaves]
  gifts: [visual-countdown-timer, silent-fidget-set, bluetooth-key-finder, glass-desk-whiteboard, soft-filter-earplugs,
    wobble-seat-cushion, three-months-of-audiobooks, everyday-noise-cancelling-headphones]

pregnant:
  name: {en: expecting a baby, es: espera un bebé}
  tone: plain
  weight: helps
  because: {en: 'Comfort for them, in the months before the baby.', es: Comodidad para los meses antes del bebé.}
  avoid_traits: [alcohol, caffeine]
  avoid_words:
    en: [wine, beer, whisky, whiskey, bourbon, gin, vodka, rum, tequila, champagne, prosecco, cocktail, cocktails,
      liqueur, sushi, nigiri, charcuterie, brie, raw milk, cheesemonger, sauna, hot tub, thermal baths, retinol,
      scuba, freediving, skydiving, trampoline, trail ride, karting, balloon flight, weight loss, herbal, essential
        oil]
    es: [vino, cerveza, whisky, ginebra, vodka, ron, tequila, champán, cava, cóctel, cócteles, licor, vermut, sushi,
      nigiri, embutido, jamón, brie, leche cruda, sauna, jacuzzi, termas, retinol, buceo, apnea, paracaidismo, cama
        elástica, a caballo, karting, vuelo en globo, adelgazar, aceite esencial]
  unless_words:
    en: [alcohol free, non-alcoholic, decaf]
    es: [sin alcohol, descafeinado]
  queries:
    en: [pregnancy body pillow, mom to be gift, pregnancy journal]
    es: [almohada de embarazo, regalo futura mamá, diario de embarazo]
  gifts: [full-body-pillow, pregnancy-keepsake-journal, insulated-straw-bottle, prenatal-massage, cloud-soft-socks,
    unscented-balm-set, memory-foam-house-slippers, heat-and-eat-meal-credit]

new parent:
  name: {en: has a new baby, es: acaba de tener un bebé}
  tone: plain
  weight: leads
  because: {en: Help for someone with one free hand and little sleep., es: Una ayuda para quien tiene una mano libre
      y duerme poco.}
  avoid_traits: [noise]
  avoid_words:
    en: [weight loss, shapewear, parenting guide, 1000 piece, weekend retreat, crib bumper]
    es: [adelgazar, faja, guía de crianza, 1000 piezas, retiro de fin de semana, protector de cuna]
  queries:
    en: [new parent care package, meal delivery gift card, insulated tumbler with lid]
    es: [regalo padres primerizos, tarjeta regalo comida a domicilio, vaso térmico con tapa]
  gifts: [heat-and-eat-meal-credit, leakproof-commuter-tumbler, one-handed-snack-box, amber-bedside-lamp, three-months-of-audiobooks,
    ten-foot-charging-cable, professional-home-clean, waffle-cotton-robe, muslin-swaddle-trio]

new sibling:
  name: {en: has a new baby sibling, es: estrena hermanito o hermanita}
  tone: plain
  weight: helps
  because: {en: Something of their own while the baby gets the fuss., es: Algo solo suyo mientras el bebé acapara
      las miradas.}
  avoid_traits: [noise]
  avoid_words:
    en: [marbles, water beads, magnet balls, fuse beads, for newborns]
    es: [canicas, bolas de gel, bolas magnéticas, cuentas, para recién nacidos]
  queries:
    en: [big sibling gift, big brother big sister book, baby doll set toddler]
    es: [regalo hermano mayor, cuento hermano mayor, muñeco bebé con accesorios]
  gifts: [big-sibling-book, own-baby-doll-set, big-sibling-shirt, quiet-time-sticker-box, starring-the-child-picture-book,
    drop-proof-childs-camera, name-embroidered-small-backpack, childrens-theater-matinee]

adopting:
  name: {en: adopting a child, es: está adoptando}
  tone: plain
  weight: leads
  because: {en: A welcome for the family they are becoming., es: Una bienvenida para la familia que están formando.}
  avoid_traits: [novelty]
  avoid_words:
    en: [pregnancy, maternity, bump, ultrasound, breastfeeding, postpartum, birth announcement, gotcha, dna, ancestry]
    es: [embarazo, premamá, ecografía, lactancia, posparto, natalicio, adn, genealogía]
  queries:
    en: [adoption memory book, custom family portrait illustration, picture book all kinds of families]
    es: [álbum recuerdos adopción, ilustración familiar personalizada, cuento tipos de familias]
  gifts: [our-family-memory-book, heat-and-eat-meal-credit, custom-family-illustration, all-kinds-of-families-book,
    engraved-memory-box, one-line-a-day-diary, family-zoo-membership, family-portrait-session]

new grandparent:
  name: {en: new grandparent, es: estrena nieto o nieta}
  tone: plain
  weight: leads
  because: {en: For the newest role in their life., es: Para su papel más reciente.}
  avoid_traits: []
  avoid_words:
    en: [over the hill, old fart, anti aging]
    es: [vejestorio, viejo gruñón, antiedad]
  queries:
    en: [new grandparent gift, letters to my grandchild, recordable storybook]
    es: [regalo abuelos primerizos, libro de abuelos para nietos, marco fotos abuelos personalizado]
  gifts: [grandparent-photo-frame, letters-to-grandchild, recordable-storybook, stories-for-grandparents-house,
    family-fed-digital-frame, layflat-family-photo-book, printed-family-newsletter, custom-family-illustration]

empty nest:
  name: {en: children have left home, es: sus hijos se han ido de casa}
  tone: plain
  weight: helps
  because: {en: For staying close and enjoying the new free time., es: Para seguir cerca y disfrutar del nuevo tiempo
      libre.}
  avoid_traits: []
  avoid_words:
    en: [family size, family planner, chore chart]
    es: [tamaño familiar, planificador familiar, tabla de tareas]
  queries:
    en: [family photo book, weekend trips book, evening class gift certificate]
    es: [álbum de fotos familiar, libro escapadas fin de semana, bono regalo taller]
  gifts: [layflat-family-photo-book, weekend-trips-guide, community-class-term, family-photo-calendar, small-batch-cookbook,
    family-fed-digital-frame, beginner-pottery-class-seat, paired-touch-lamps]

new pet:
  name: {en: has a new pet, es: tiene nueva mascota}
  tone: plain
  weight: helps
  because: {en: For the first months with the new arrival., es: Para los primeros meses con el recién llegado.}
  avoid_traits: []
  avoid_words:
    en: [memorial, rainbow bridge, urn, lily, lilies, pothos, poinsettia, essential oil diffuser]
    es: [conmemorativo, conmemorativa, puente del arcoíris, urna, lirios, poto, flor de pascua, difusor de aceites]
  queries:
    en: [new pet owner gift, personalized pet blanket, engraved pet tag]
    es: [regalo nueva mascota, manta mascota personalizada, placa mascota grabada]
  gifts: [new-pet-blanket, engraved-pet-tag, indoor-pet-camera, reusable-pet-hair-roller, paw-print-keepsake-frame,
    pet-shop-credit, illustrated-portrait-by-email]

shift work:
  name: {en: works shifts, es: trabaja a turnos}
  tone: plain
  weight: helps
  because: {en: Made for sleeping and eating at odd hours., es: Pensado para dormir y comer a deshoras.}
  avoid_traits: []
  avoid_words:
    en: [weekly class]
    es: [clase semanal]
  queries:
    en: [blackout sleep mask, white noise machine, night shift gift]
    es: [antifaz opaco, máquina de ruido blanco, regalo turno de noche]
  gifts: [contoured-blackout-mask, white-noise-machine, blackout-curtains, insulated-food-jar, leakproof-commuter-tumbler,
    heated-lunch-box, sunrise-wake-up-light, heat-and-eat-meal-credit]

on their feet all day:
  name: {en: on their feet all day, es: pasa el día de pie}
  tone: plain
  weight: helps
  because: {en: For the moment they finally sit down., es: Para cuando por fin se sienta.}
  avoid_traits: []
  avoid_words:
    en: [high heels, step counter, standing desk, walking tour]
    es: [tacones, podómetro, escritorio de pie, ruta a pie]
  queries:
    en: [foot massager, recovery slides, compression socks]
    es: [masajeador de pies, chanclas de recuperación, calcetines de compresión]
  gifts: [shiatsu-foot-massager, cushioned-recovery-slides, everyday-compression-socks, foot-soak-and-cream, wooden-foot-roller,
    memory-foam-house-slippers, massage-of-their-choice]

works from home:
  name: {en: works from home, es: trabaja desde casa}
  tone: plain
  weight: helps
  because: {en: It improves the spot where they spend the day., es: Mejora el rincón donde pasa el día.}
  avoid_traits: []
  avoid_words:
    en: [commuter, lunch box, badge holder]
    es: [fiambrera, portatarjetas identificativo]
  queries:
    en: [home office gift, monitor light bar, mug warmer]
    es: [regalo teletrabajo, lámpara para monitor, calentador de tazas]
  gifts: [desk-mug-warmer, monitor-light-bar, aluminum-laptop-riser, cork-desk-mat, under-desk-footrest, memory-foam-house-slippers,
    coworking-day-passes, everyday-noise-cancelling-headphones]

long commute:
  name: {en: has a long commute, es: tarda mucho en llegar al trabajo}
  tone: plain
  weight: helps
  because: {en: It makes the daily journey time of their own., es: Convierte el trayecto diario en un rato propio.}
  avoid_traits: []
  avoid_words:
    en: []
    es: []
  queries:
    en: [commuter gift, leakproof travel mug, audiobook gift subscription]
    es: [regalo para el trayecto al trabajo, taza térmica antigoteo, suscripción regalo audiolibros]
  gifts: [three-months-of-audiobooks, leakproof-commuter-tumbler, true-wireless-earbuds, slim-pocket-power-bank,
    windproof-compact-umbrella, ad-free-listening-months, everyday-noise-cancelling-headphones, credit-at-their-roaster]

drives a lot:
  name: {en: drives a lot, es: conduce mucho}
  tone: plain
  weight: helps
  because: {en: For all those hours at the wheel., es: Para tantas horas al volante.}
  avoid_traits: []
  avoid_words:
    en: []
    es: []
  queries:
    en: [gifts for drivers, car seat cushion, car phone mount charger]
    es: [regalos para conductores, cojín asiento coche, soporte móvil coche cargador]
  gifts: [three-months-of-audiobooks, driver-seat-cushion, magnetic-car-charger-mount, leakproof-commuter-tumbler,
    car-seat-gap-organizer, insulated-food-jar, polarized-acetate-sunglasses, cordless-tire-inflator, compact-dash-cam]

travels for work:
  name: {en: travels for work, es: viaja por trabajo}
  tone: plain
  weight: helps
  because: {en: It earns its place in a carry-on., es: Se gana el sitio en la maleta de mano.}
  avoid_traits: [plants]
  avoid_words:
    en: [aquarium, sourdough starter, grow kit]
    es: [acuario, masa madre, kit de cultivo]
  queries:
    en: [business travel gift, travel cable organizer, compression packing cubes]
    es: [regalo viajes de trabajo, organizador de cables viaje, organizadores de maleta compresión]
  gifts: [travel-cable-organizer, compression-packing-cubes, gan-multiport-charger, airport-lounge-pass, wraparound-travel-pillow,
    contoured-blackout-mask, in-flight-bluetooth-transmitter, everyday-noise-cancelling-headphones]

works outdoors:
  name: {en: works outdoors, es: trabaja al aire libre}
  tone: plain
  weight: helps
  because: {en: Built for long days out in the weather., es: Hecho para jornadas largas a la intemperie.}
  avoid_traits: []
  avoid_words:
    en: [desk, office]
    es: [escritorio, oficina]
  queries:
    en: [gifts for outdoor workers, rugged steel flask, merino work socks]
    es: [regalo trabajo al aire libre, termo acero resistente, calcetines de trabajo merino]
  gifts: [steel-work-flask, thick-merino-boot-socks, rechargeable-hand-warmers, battery-heated-vest, rechargeable-light-beanie,
    wide-brim-sun-hat, portable-boot-dryers, heated-lunch-box]

new job:
  name: {en: starting a new job, es: estrena trabajo}
  tone: plain
  weight: helps
  because: {en: A good start for the first weeks., es: Un buen comienzo para las primeras semanas.}
  avoid_traits: []
  avoid_words:
    en: [retirement, retired, hate my job, hate mondays]
    es: [jubilación, jubilado, jubilada, odio mi trabajo, odio los lunes]
  queries:
    en: [new job gift, personalized notebook and pen, laptop bag]
    es: [regalo nuevo trabajo, cuaderno y bolígrafo personalizados, bolsa para portátil]
  gifts: [initialed-work-notebook, leakproof-commuter-tumbler, smart-laptop-bag, engraved-ballpoint, leakproof-bento-box,
    credit-at-their-roaster, desk-succulent-in-a-pot, dinner-out-for-two]

lost job:
  name: {en: between jobs, es: está sin trabajo}
  tone: gentle
  weight: helps
  because: {en: A treat that costs them nothing to enjoy., es: Un capricho que puede disfrutar sin gastar nada.}
  avoid_traits: [novelty]
  avoid_words:
    en: [office, boss, coworker, employee, resume, career, hustle, retirement, briefcase, budget planner, piggy
        bank, unemployed]
    es: [oficina, jefe, compañero de trabajo, empleado, currículum, jubilación, maletín, control de gastos, hucha,
      parado]
  queries:
    en: [thinking of you gift box, coffee shop gift card, gourmet pantry box]
    es: [caja regalo detalle, tarjeta regalo cafetería, cesta gourmet despensa]
  gifts: [credit-at-their-roaster, pantry-treats-box, two-cinema-tickets-by-email, next-binge-streaming-credit,
    local-bookshop-e-gift, good-grocery-credit, bean-to-bar-flight, dinner-out-for-two, botanic-garden-membership]

tight money:
  name: {en: watching their spending, es: anda con el presupuesto justo}
  tone: gentle
  weight: helps
  because: {en: 'Good to have, with nothing more to pay.', es: Se agradece y no trae más gastos.}
  avoid_traits: []
  avoid_words:
    en: [budget planner, piggy bank, get rich, personal finance, coffee pods, capsule machine, instant camera, photo
        printer, subscription required]
    es: [control de gastos, hucha, hazte rico, finanzas personales, cafetera de cápsulas, cámara instantánea, impresora
        de fotos, requiere suscripción]
  queries:
    en: [gourmet pantry box, grocery gift card, cotton bath towel set]
    es: [cesta gourmet despensa, tarjeta regalo supermercado, juego toallas algodón]
  gifts: [pantry-treats-box, good-grocery-credit, two-cinema-tickets-by-email, credit-at-their-roaster, thick-cotton-towels,
    thick-merino-boot-socks, local-bookshop-e-gift, dinner-out-for-two]

retirement:
  name: {en: retiring, es: se jubila}
  tone: plain
  weight: helps
  because: {en: For the time that is now their own., es: Para el tiempo que ahora es suyo.}
  avoid_traits: []
  avoid_words:
    en: [office, briefcase, commuter, alarm clock, productivity, over the hill, old fart]
    es: [oficina, maletín, despertador, productividad, vejestorio, viejo gruñón]
  queries:
    en: [retirement gift, weekend trips book, personalized retirement keepsake]
    es: [regalo jubilación, libro de escapadas, recuerdo jubilación personalizado]
  gifts: [group-video-tribute, weekend-trips-guide, national-parks-pass, folding-garden-recliner, community-class-term,
    trip-journal, engraved-ballpoint, botanic-garden-membership, guided-life-story-journal]

student:
  name: {en: is a student, es: es estudiante}
  tone: plain
  weight: helps
  because: {en: Useful in a small room and on a student budget., es: Útil en un cuarto pequeño y con presupuesto
      de estudiante.}
  avoid_traits: []
  avoid_words:
    en: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge,
      recliner, bean bag, treadmill, cabinet, standing easel]
    es: [gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca,
      tumbona, puf, cinta de correr, vitrina]
  queries:
    en: [college student gift, dorm room essentials, student care package]
    es: [regalo universitario, imprescindibles residencia estudiantes, caja snacks estudiante]
  gifts: [slim-pocket-power-bank, heat-and-eat-meal-credit, leakproof-commuter-tumbler, credit-at-their-roaster,
    aluminum-laptop-riser, oversized-blanket-hoodie, study-break-snack-box, true-wireless-earbuds, everyday-noise-cancelling-headphones]

leaving home:
  name: {en: leaving home, es: se va de casa}
  tone: plain
  weight: leads
  because: {en: 'Something they will need, or a bit of home to take along.', es: 'Algo que va a necesitar, o un
      trozo de casa para llevar.'}
  avoid_traits: []
  avoid_words:
    en: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge,
      recliner, bean bag, treadmill, cabinet, standing easel]
    es: [gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca,
      tumbona, puf, cinta de correr, vitrina]
  queries:
    en: [leaving home gift, first apartment essentials, compact tool kit]
    es: [regalo independizarse, básicos primer piso, kit herramientas básico]
  gifts: [family-recipe-notebook, first-home-tool-kit, open-when-letters, thick-cotton-towels, five-ingredient-cookbook,
    family-photo-blanket, good-grocery-credit, backpack-laundry-bag, compact-air-fryer]

exams:
  name: {en: studying for exams, es: prepara exámenes}
  tone: plain
  weight: helps
  because: {en: For the long study days and the breaks between., es: Para los días largos de estudio y sus descansos.}
  avoid_traits: [noise]
  avoid_words:
    en: [graduation, congratulations, you passed]
    es: [graduación, enhorabuena, aprobado]
  queries:
    en: [exam care package, pomodoro timer, pastel highlighters]
    es: [kit supervivencia exámenes, temporizador pomodoro, subrayadores pastel]
  gifts: [study-break-snack-box, flip-focus-timer, soft-filter-earplugs, soft-tone-dual-highlighters, credit-at-their-roaster,
    heat-and-eat-meal-credit, desk-mug-warmer, everyday-noise-cancelling-headphones]

graduation:
  name: {en: graduating, es: se gradúa}
  tone: plain
  weight: helps
  because: {en: It marks the day and lasts into what comes next., es: Recuerda el día y dura para lo que viene.}
  avoid_traits: []
  avoid_words:
    en: [back to school, exam prep, study planner]
    es: [vuelta al cole, preparación de exámenes, planificador de estudio]
  queries:
    en: [graduation gift, engraved pen, diploma frame]
    es: [regalo de graduación, bolígrafo grabado, marco para título]
  gifts: [engraved-ballpoint, slim-dress-watch, diploma-frame, engraved-coordinates-keyring, smart-laptop-bag, open-when-letters,
    initialed-work-notebook, group-video-tribute, graduate-carry-on-case]

moving:
  name: {en: moving house, es: está de mudanza}
  tone: plain
  weight: helps
  because: {en: 'Help with the move, and next to nothing to pack.', es: Ayuda con la mudanza y casi nada que embalar.}
  avoid_traits: [decor, plants]
  avoid_words:
    en: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge,
      recliner, bean bag, treadmill, cabinet, standing easel, vase, glassware, dinnerware, decanter]
    es: [gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca,
      tumbona, puf, cinta de correr, vitrina, jarrón, cristalería, vajilla, decantador]
  queries:
    en: [moving gift, meal delivery gift card, heavy duty moving bags]
    es: [regalo mudanza, tarjeta regalo comida a domicilio, bolsas de mudanza resistentes]
  gifts: [heat-and-eat-meal-credit, new-address-stamp, zip-moving-totes, first-home-tool-kit, professional-home-clean,
    engraved-coordinates-keyring, handyman-hours, one-handed-snack-box]

new home:
  name: {en: has a new home, es: estrena casa}
  tone: plain
  weight: leads
  because: {en: It helps a new place feel like home., es: Ayuda a que la casa nueva se sienta hogar.}
  avoid_traits: []
  avoid_words:
    en: []
    es: []
  queries:
    en: [housewarming gift, personalized doormat, engraved serving board]
    es: [regalo casa nueva, felpudo personalizado, tabla de servir grabada]
  gifts: [personalized-doormat, engraved-wood-serving-board, washed-linen-tea-towels, watercolor-house-portrait,
    hardy-pothos, first-home-tool-kit, new-address-stamp, soft-woven-cotton-throw, new-harvest-olive-oil]

moving abroad:
  name: {en: moving abroad, es: se muda al extranjero}
  tone: plain
  weight: leads
  because: {en: 'It packs small and is useful on arrival, or a reminder of home.', es: 'Ocupa poco y sirve al llegar,
      o le recuerda a casa.'}
  avoid_traits: [plants, kitchen, blades]
  avoid_words:
    en: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge,
      recliner, bean bag, treadmill, cabinet, standing easel, vase, glassware, framed, lamp, seeds, box set, local
        membership]
    es: [gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca,
      tumbona, puf, cinta de correr, vitrina, jarrón, cristalería, enmarcado, lámpara, semillas, colección completa]
  queries:
    en: [moving abroad gift, universal travel adapter, custom hometown map print]
    es: [regalo despedida extranjero, adaptador universal de viaje, lámina mapa ciudad personalizado]
  gifts: [open-when-letters, hometown-map-print, universal-usb-c-adapter, layflat-family-photo-book, new-country-culture-guide,
    engraved-coordinates-keyring, travel-esim-credit, native-speaker-conversation-lessons, fare-home-credit]

homesick:
  name: {en: misses home, es: extraña su tierra}
  tone: gentle
  weight: leads
  because: {en: 'A little piece of home, where they are now.', es: 'Un pedacito de casa, allí donde está ahora.'}
  avoid_traits: []
  avoid_words:
    en: []
    es: []
  queries:
    en: [taste of home snack box, custom hometown map print, custom photo blanket]
    es: [caja productos típicos, lámina mapa ciudad personalizado, manta personalizada con fotos]
  gifts: [tastes-of-home-box, hometown-map-print, open-when-letters, handwritten-recipe-towel, family-photo-blanket,
    home-region-cookbook, group-video-tribute, fare-home-credit]

long distance:
  name: {en: lives far away, es: vive lejos}
  tone: plain
  weight: helps
  because: {en: A way to feel closer between visits., es: Una forma de sentirse cerca entre visita y visita.}
  avoid_traits: []
  avoid_words:
    en: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge,
      recliner, bean bag, treadmill, cabinet, standing easel]
    es: [gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca,
      tumbona, puf, cinta de correr, vitrina]
  queries:
    en: [long distance gift, long distance touch lamps, open when letters]
    es: [regalo a distancia, lámparas a distancia, cartas ábrela cuando]
  gifts: [open-when-letters, paired-touch-lamps, pass-back-and-forth-journal, layflat-family-photo-book, letterbox-flowers,
    recorded-voice-keepsake, two-time-zone-clock, fare-home-credit]

deployed:
  name: {en: away on deployment, es: está de misión}
  tone: plain
  weight: leads
  because: {en: 'Small, tough and able to survive the mail.', es: 'Pequeño, resistente y capaz de aguantar el envío.'}
  avoid_traits: [alcohol, candles, plants, decor, kitchen, outings, blades]
  avoid_words:
    en: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge,
      recliner, bean bag, treadmill, cabinet, standing easel, wine, beer, whisky, whiskey, bourbon, gin, vodka,
      rum, tequila, champagne, prosecco, cocktail, cocktails, liqueur, chocolate, aerosol, glass, pork, drone, power
        bank, streaming, fresh]
    es: [gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca,
      tumbona, puf, cinta de correr, vitrina, vino, cerveza, whisky, ginebra, vodka, ron, tequila, champán, cava,
      cóctel, cócteles, licor, vermut, chocolate, aerosol, cristal, cerdo, dron, batería externa, streaming, fresco]
  queries:
    en: [military care package, metal wallet photo card, merino boot socks]
    es: [paquete regalo militar misión, tarjeta metálica foto cartera, calcetines merino para botas]
  gifts: [open-when-letters, mail-safe-snack-box, metal-wallet-photo, thick-merino-boot-socks, waterproof-playing-cards,
    contoured-blackout-mask, unscented-body-wipes, quick-dry-compact-towel, glare-free-waterproof-e-reader]

little space:
  name: {en: short on space, es: tiene poco espacio}
  tone: plain
  weight: helps
  because: {en: 'It takes up little room, or none.', es: Ocupa poco o nada.}
  avoid_traits: [decor]
  avoid_words:
    en: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge,
      recliner, bean bag, treadmill, cabinet, standing easel, ornament, figurine, vase, box set, dinnerware, air
        fryer, slow cooker, turntable, weighted blanket]
    es: [gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca,
      tumbona, puf, cinta de correr, vitrina, adorno, figura, jarrón, colección completa, vajilla, freidora de aire,
      olla lenta, tocadiscos, manta con peso]
  unless_words:
    en: [collapsible, pocket]
    es: [de bolsillo]
  queries:
    en: [space saving gift, collapsible kitchen set, experience gift voucher]
    es: [regalo que ocupa poco, utensilios de cocina plegables, bono regalo experiencia]
  gifts: [three-months-of-audiobooks, collapsible-kitchen-set, dinner-out-for-two, magnetic-rechargeable-lights,
    quick-dry-compact-towel, bean-to-bar-flight, two-cinema-tickets-by-email, glare-free-waterproof-e-reader]

minimalist:
  name: {en: prefers fewer things, es: prefiere tener pocas cosas}
  tone: plain
  weight: helps
  because: {en: 'Enjoyed fully, with nothing left to store.', es: Se disfruta entero y no deja nada que guardar.}
  avoid_traits: [decor, novelty, mugs, toys]
  avoid_words:
    en: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge,
      recliner, bean bag, treadmill, cabinet, standing easel, figurine, ornament, trinket, collectible, keepsake,
      keyring, keychain, gadget]
    es: [gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca,
      tumbona, puf, cinta de correr, vitrina, figura, adorno, baratija, coleccionable, recuerdo, llavero, gadget]
  queries:
    en: [experience gift voucher, gourmet consumable gift, audiobook gift subscription]
    es: [bono regalo experiencia, regalo gourmet, suscripción regalo audiolibros]
  gifts: [dinner-out-for-two, new-harvest-olive-oil, bean-to-bar-flight, massage-of-their-choice, two-cinema-tickets-by-email,
    three-months-of-audiobooks, tree-planted-in-their-name, art-museum-year-membership]

has everything:
  name: {en: has everything, es: lo tiene todo}
  tone: plain
  weight: helps
  because: {en: The kind of thing people don't buy for themselves., es: De esas cosas que nadie se compra.}
  avoid_traits: [mugs]
  avoid_words:
    en: [gift set, keychain, socks]
    es: [set de regalo, llavero, calcetines]
  unless_words:
    en: [personalized, custom]
    es: [personalizado, personalizados]
  queries:
    en: [unique personalized gift, unusual experience gift, gourmet tasting box]
    es: [regalo original personalizado, experiencia original regalo, caja degustación gourmet]
  gifts: [group-video-tribute, hometown-hidden-history-walk, ancestor-photo-restoration, typewritten-commissioned-poem,
    birthday-front-pages-book, finishing-salt-flight, alpaca-walk, magazine-from-their-birth-month, pick-a-cause-card]

always cold:
  name: {en: always cold, es: siempre tiene frío}
  tone: plain
  weight: helps
  because: {en: For someone who is never quite warm enough., es: Para quien nunca acaba de entrar en calor.}
  avoid_traits: []
  avoid_words:
    en: [cooling, neck fan, ice roller, cold plunge]
    es: [refrescante, ventilador, rodillo de hielo, baño de hielo]
  queries:
    en: [heated throw blanket, rechargeable hand warmers, sheepskin slippers]
    es: [manta eléctrica sofá, calentador de manos recargable, zapatillas piel de oveja]
  gifts: [heated-throw, rechargeable-hand-warmers, extra-long-hot-water-bottle, sheepskin-slippers, thick-merino-boot-socks,
    oversized-blanket-hoodie, fleece-fingerless-gloves, battery-heated-vest]

always hot:
  name: {en: always too warm, es: siempre tiene calor}
  tone: plain
  weight: helps
  because: {en: For someone who is always looking for a breeze., es: Para quien siempre anda buscando el fresco.}
  avoid_traits: [wool]
  avoid_words:
    en: [heated, fleece, sherpa, flannel, hot water bottle, hand warmers, weighted blanket, blanket hoodie, sauna,
      sheepskin, menopause]
    es: [calefactable, polar, borreguito, franela, bolsa de agua caliente, calentador de manos, manta con peso,
      manta eléctrica, sauna, menopausia]
  unless_words:
    en: [cooling]
    es: [refrescante]
  queries:
    en: [cooling blanket, rechargeable neck fan, quiet bedside fan]
    es: [manta refrescante, ventilador de cuello, ventilador silencioso mesilla]
  gifts: [bladeless-neck-fan, cool-touch-blanket, quiet-bedside-fan, insulated-straw-bottle, cooling-neck-towels,
    fresh-cotton-sheets, milonga-hand-fan]

loses things:
  name: {en: loses things, es: lo pierde todo}
  tone: plain
  weight: helps
  because: {en: Less time spent hunting for keys., es: Menos tiempo buscando las llaves.}
  avoid_traits: []
  avoid_words:
    en: [earbuds, stud earrings, cufflinks]
    es: [auriculares de botón, pendientes de botón, gemelos]
  queries:
    en: [bluetooth key finder, wallet tracker card, key holder shelf]
    es: [localizador de llaves, tarjeta localizadora cartera, colgador de llaves con estante]
  gifts: [bluetooth-key-finder, wallet-tracker-card, entryway-key-shelf, remote-item-finder, catch-all-valet-tray,
    crossbody-phone-strap, long-battery-smartwatch]

always late:
  name: {en: often running late, es: suele llegar tarde}
  tone: plain
  weight: helps
  because: {en: A friendly hand with getting out of the door., es: Una ayuda amable para salir de casa a tiempo.}
  avoid_traits: []
  avoid_words:
    en: []
    es: []
  queries:
    en: [visual timer, sunrise alarm clock, vibrating reminder watch]
    es: [temporizador visual, despertador luz amanecer, reloj con alarma vibración]
  gifts: [sunrise-wake-up-light, visual-countdown-timer, classic-resin-digital-watch, waterproof-shower-clock, leakproof-commuter-tumbler,
    vibrating-reminder-watch, entryway-key-shelf, long-battery-smartwatch]

forgetful:
  name: {en: a little forgetful, es: se le olvidan las cosas}
  tone: plain
  weight: helps
  because: {en: It does some of the remembering for them., es: Se encarga de recordar algunas cosas.}
  avoid_traits: [candles]
  avoid_words:
    en: [dementia, alzheimer, senior moment, brain training, bonsai]
    es: [demencia, alzhéimer, entrenamiento mental, bonsái]
  unless_words:
    en: [flameless]
    es: [sin llama]
  queries:
    en: [magnetic weekly planner, key finder, smart speaker reminders]
    es: [planificador semanal magnético, localizador de llaves, altavoz inteligente]
  gifts: [voice-assistant-speaker, fridge-week-planner, bluetooth-key-finder, reusable-doorknob-checklist, family-photo-calendar,
    vibrating-reminder-watch, pocket-memo-books]

phone always dead:
  name: {en: phone is always dead, es: siempre sin batería}
  tone: plain
  weight: helps
  because: {en: So there is some charge left when it matters., es: Para que le quede batería cuando haga falta.}
  avoid_traits: []
  avoid_words:
    en: []
    es: []
  queries:
    en: [mini power bank built in cable, wireless charging stand, keychain charging cable]
    es: [batería externa con cable integrado, base de carga inalámbrica, cable de carga llavero]
  gifts: [plug-in-mini-power-bank, slim-pocket-power-bank, bedside-charging-stand, keyring-charging-cable, gan-multiport-charger,
    ten-foot-charging-cable, magnetic-car-charger-mount, folding-solar-charger]

disorganised:
  name: {en: could use some order, es: le vendría bien algo de orden}
  tone: plain
  weight: helps
  because: {en: It gives everyday things a place to go., es: Da un sitio a las cosas de cada día.}
  avoid_traits: []
  avoid_words:
    en: [figurine, trinket, hoarder, slob]
    es: [figura, baratija, diógenes, desastre]
  queries:
    en: [entryway organizer, magnetic weekly planner, bag organizer insert]
    es: [organizador de entrada, planificador semanal magnético, organizador de bolso]
  gifts: [entryway-key-shelf, fridge-week-planner, bag-organizer-insert, pocket-label-maker, catch-all-valet-tray,
    glass-desk-whiteboard, travel-cable-organizer, home-organizer-session]

can't cook:
  name: {en: not much of a cook, es: no se le da la cocina}
  tone: plain
  weight: helps
  because: {en: A good meal with very little skill needed., es: Comer bien sin apenas saber cocinar.}
  avoid_traits: []
  avoid_words:
    en: [sous vide, mandoline, pasta machine, plating, fermentation, chef's knife, sourdough, molecular, stand mixer]
    es: [sous vide, mandolina, máquina de pasta, emplatar, fermentación, cuchillo de chef, masa madre, molecular,
      amasadora]
  unless_words:
    en: [beginner, beginners]
    es: [principiantes]
  queries:
    en: [easy cookbook for beginners, compact air fryer, meal kit gift card]
    es: [libro de cocina fácil principiantes, freidora de aire compacta, tarjeta regalo kit de recetas]
  gifts: [five-ingredient-cookbook, compact-air-fryer, meal-kit-week, toasted-sandwich-press, one-switch-rice-cooker,
    heat-and-eat-meal-credit, pull-cord-chopper, compact-slow-cooker]

no time:
  name: {en: short on time, es: no tiene tiempo}
  tone: plain
  weight: helps
  because: {en: It saves time or fits into the gaps., es: Ahorra tiempo o cabe en los ratos sueltos.}
  avoid_traits: []
  avoid_words:
    en: [1000 piece, 2000 piece, model kit, sourdough, bonsai, brewing kit, campaign, time management]
    es: [1000 piezas, 2000 piezas, maqueta, masa madre, bonsái, kit de cerveza, campaña, gestión del tiempo]
  queries:
    en: [time saving gift, meal delivery gift card, house cleaning gift certificate]
    es: [regalo para ahorrar tiempo, tarjeta regalo comida a domicilio, bono limpieza a domicilio]
  gifts: [heat-and-eat-meal-credit, professional-home-clean, leakproof-commuter-tumbler, wash-and-fold-credit, three-months-of-audiobooks,
    eucalyptus-shower-steamers, pull-cord-chopper, single-cup-drip-bags, robot-vacuum]

out in the dark:
  name: {en: often out after dark, es: sale cuando está oscuro}
  tone: plain
  weight: helps
  because: {en: For seeing and being seen after dark., es: Para ver y que le vean de noche.}
  avoid_traits: []
  avoid_words:
    en: [pepper spray, stun gun, noise canceling, noise cancelling]
    es: [espray de pimienta, táser, cancelación de ruido]
  queries:
    en: [led reflective vest, rechargeable headlamp, keychain flashlight]
    es: [chaleco reflectante led, linterna frontal recargable, linterna llavero]
  gifts: [night-running-light-vest, rechargeable-light-beanie, keyring-flashlight, glowing-led-armbands, rechargeable-trail-headlamp,
    personal-safety-alarm, reflective-shell-jacket]

struggles with tech:
  name: {en: prefers simple technology, es: prefiere la tecnología sencilla}
  tone: plain
  weight: helps
  because: {en: No passwords or menus to wrestle with., es: Sin contraseñas ni menús con que pelearse.}
  avoid_traits: [screens]
  avoid_words:
    en: [smart, smartwatch, app, bluetooth, wifi, wi-fi, download, streaming, online, drone, vr, programmable, e-gift,
      for dummies]
    es: [inteligente, app, bluetooth, wifi, descarga, streaming, online, en línea, dron, realidad virtual, programable,
      para torpes]
  unless_words:
    en: [no app, no wifi]
    es: [sin app, sin wifi]
  queries:
    en: [simple radio large dial, big button tv remote, printed photo calendar]
    es: [radio analógica sencilla, mando tv botones grandes, calendario con fotos impreso]
  gifts: [printed-family-newsletter, simple-dial-radio, layflat-family-photo-book, big-button-remote, patient-tech-lesson,
    picture-guide-to-their-phone, family-photo-calendar, remote-item-finder]

left-handed:
  name: {en: left-handed, es: usa la mano izquierda}
  tone: plain
  weight: helps
  because: {en: 'Made for the left hand, for once.', es: 'Hecho, por una vez, para la mano izquierda.'}
  avoid_traits: []
  avoid_words:
    en: [right handed, right hand, scissors, shears, can opener, golf club, golf glove, fielder's glove, baseball
        glove, ergonomic mouse, oblique, acoustic guitar, electric guitar]
    es: [para diestros, mano derecha, tijeras, abrelatas, palo de golf, guante de golf, guante de béisbol, ratón
        ergonómico, oblicuo, guitarra acústica, guitarra eléctrica]
  unless_words:
    en: [left handed, left hand, lefty, ambidextrous]
    es: [zurdos, zurdo, zurda, ambidiestro]
  queries:
    en: [left handed gifts, left handed scissors, left handed fountain pen]
    es: [regalos para zurdos, tijeras para zurdos, pluma para zurdos]
  gifts: [left-handed-scissors, left-handed-fountain-pen, quick-dry-pens, left-handed-kitchen-set, left-handed-notebook,
    left-handed-mouse]

sober:
  name: {en: doesn't drink, es: no bebe alcohol}
  tone: plain
  weight: limits
  because: {en: Nothing to do with alcohol., es: No tiene nada que ver con el alcohol.}
  avoid_traits: [alcohol]
  avoid_words:
    en: [wine, beer, whisky, whiskey, bourbon, gin, vodka, rum, tequila, champagne, prosecco, cocktail, cocktails,
      liqueur, corkscrew, decanter, hip flask, shot glass, bartender, bar tools, drinking game, hangover, pub, bitters,
      brewery, distillery, vineyard]
    es: [vino, cerveza, whisky, ginebra, vodka, ron, tequila, champán, cava, cóctel, cócteles, licor, vermut, sacacorchos,
      decantador, petaca, chupito, coctelera, juego de beber, resaca, bodega, cervecería, destilería, viñedo]
  queries:
    en: [craft soda sampler, loose leaf tea gift, drinking chocolate gift]
    es: [refrescos artesanos surtido, regalo té a granel, chocolate a la taza regalo]
  gifts: [craft-soda-sampler, blooming-tea-flowers, single-origin-coffee-trio]

vegan:
  name: {en: vegan, es: sigue una dieta vegana}
  tone: plain
  weight: limits
  because: {en: Made without animal products., es: Sin productos de origen animal.}
  avoid_traits: [meat, dairy, leather, wool]
  avoid_words:
    en: [meat, beef, steak, bacon, jerky, salami, ham, sausage, charcuterie, brisket, butchery, wild game, smoked
        salmon, seafood, caviar, gelatin, cheese, milk chocolate, butter, egg, honey, beeswax, leather, suede, wool,
      merino, cashmere, silk, sheepskin, goose down, feather, fur, pearl, boar bristle, zoo, fishing, hunting]
    es: [carne, ternera, chuletón, beicon, cecina, chorizo, jamón, salchichón, embutido, embutidos, carnicería,
      salmón ahumado, marisco, caviar, gelatina, queso, chocolate con leche, mantequilla, huevo, miel, cera de abeja,
      cuero, de piel, lana, merino, cachemira, seda, plumón, perlas, zoo, pesca, caza]
  unless_words:
    en: [vegan, plant based, faux]
    es: [vegano, vegana, veganos, veganas, vegetal, sintética, sintético]
  queries:
    en: [vegan gift box, vegan chocolates, vegan cookbook]
    es: [cesta regalo vegana, bombones veganos, libro de cocina vegana]
  gifts: [vegan-chocolate-box, vegan-one-pan-cookbook, new-harvest-olive-oil]

vegetarian:
  name: {en: vegetarian, es: no come carne}
  tone: plain
  weight: limits
  because: {en: No meat or fish involved., es: Sin carne ni pescado.}
  avoid_traits: [meat]
  avoid_words:
    en: [meat, beef, steak, bacon, jerky, salami, ham, sausage, charcuterie, brisket, butchery, wild game, smoked
        salmon, seafood, caviar, gelatin, hunting]
    es: [carne, ternera, chuletón, beicon, cecina, chorizo, jamón, salchichón, embutido, embutidos, carnicería,
      salmón ahumado, marisco, caviar, gelatina, caza]
  unless_words:
    en: [vegetarian, vegan, plant based, meat free]
    es: [vegetariano, vegetariana, vegano, vegana, vegetal, sin carne]
  queries:
    en: [vegetarian gift basket, vegetarian cookbook, spice gift set]
    es: [cesta regalo vegetariana, libro de cocina vegetariana, set de especias regalo]
  gifts: [vegetarian-feasts-cookbook, world-spice-blend-tins]

diabetic:
  name: {en: has diabetes, es: tiene diabetes}
  tone: plain
  weight: limits
  because: {en: A treat that isn't built on sugar., es: Un capricho que no depende del azúcar.}
  avoid_traits: [sweets]
  avoid_words:
    en: [cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, candy, chocolate,
      chocolates, fudge, cookies, cake, honey, syrup, jam, caramel, shortbread, soda, liqueur, weight loss, foot
        spa, heated foot]
    es: [cura, milagroso, detox, suplemento, cristales curativos, magnetoterapia, caramelos, golosinas, chocolate,
      bombones, galletas, tarta, miel, sirope, mermelada, turrón, refrescos, licor, adelgazar, spa de pies, pies
        con calor]
  queries:
    en: [loose leaf tea gift, olive oil gift, spice gift set]
    es: [regalo té a granel, aceite de oliva regalo, set de especias regalo]
  gifts: [new-harvest-olive-oil, blooming-tea-flowers]

gluten free:
  name: {en: eats gluten-free, es: no toma gluten}
  tone: plain
  weight: limits
  because: {en: 'Chosen to leave out gluten, though the label is worth a check.', es: 'Elegido para evitar el gluten,
      aunque conviene mirar la etiqueta.'}
  avoid_traits: [gluten]
  avoid_words:
    en: [bread, sourdough, pasta, pizza, cookies, biscuits, shortbread, cake, brownies, croissant, crackers, pretzels,
      beer, brewery, ramen, dumpling, wheat, flour, afternoon tea]
    es: [pan, masa madre, pasta, pizza, galletas, bizcocho, tarta, cruasán, cerveza, cervecería, ramen, empanadillas,
      trigo, harina]
  unless_words:
    en: [gluten free]
    es: [sin gluten]
  queries:
    en: [certified gluten free gift box, gluten free cookbook, gluten free bakery gift]
    es: [cesta regalo sin gluten, libro de cocina sin gluten, repostería sin gluten regalo]
  gifts: [gluten-free-bakery-box, new-harvest-olive-oil]

scent sensitive:
  name: {en: sensitive to scents, es: le molestan los olores}
  tone: plain
  weight: limits
  because: {en: No added fragrance., es: Sin perfume añadido.}
  avoid_traits: [scent]
  avoid_words:
    en: [scented, perfume, cologne, fragrance, incense, diffuser, essential oil, aromatherapy, lavender, eucalyptus,
      bath bomb, potpourri, lilies, wax melts]
    es: [perfumado, perfumada, aromática, perfume, colonia, fragancia, incienso, difusor, aceite esencial, aromaterapia,
      lavanda, eucalipto, bomba de baño, popurrí, lirios, cera perfumada]
  unless_words:
    en: [unscented, fragrance free]
    es: [sin perfume, sin fragancia, sin olor]
  queries:
    en: [fragrance free gift set, unscented hand cream, flameless candles]
    es: [set regalo sin perfume, crema de manos sin perfume, velas led sin llama]
  gifts: [unscented-balm-set, fragrance-free-barrier-set, flameless-timer-candles]

training for an event:
  name: {en: training for an event, es: entrena para una prueba}
  tone: plain
  weight: helps
  because: {en: For the weeks of training and the rest in between., es: Para las semanas de entrenamiento y sus
      descansos.}
  avoid_traits: []
  avoid_words:
    en: [weight loss, finisher, supplement]
    es: [adelgazar, finisher, suplemento]
  queries:
    en: [athlete recovery gift, mini massage gun, foam roller]
    es: [regalo recuperación deportista, mini pistola de masaje, rodillo de espuma]
  gifts: [foam-roller, mini-percussion-massager, anti-blister-merino-running-socks, massage-of-their-choice, training-diary,
    cushioned-recovery-slides, mineral-bath-soak-trio, race-medal-and-bib-hanger]

big trip:
  name: {en: has a big trip ahead, es: prepara un gran viaje}
  tone: plain
  weight: helps
  because: {en: Light to carry and useful on the way., es: Pesa poco y sirve por el camino.}
  avoid_traits: [plants, decor]
  avoid_words:
    en: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge,
      recliner, bean bag, treadmill, cabinet, standing easel]
    es: [gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca,
      tumbona, puf, cinta de correr, vitrina]
  queries:
    en: [travel essentials gift, compression packing cubes, universal travel adapter]
    es: [regalo para viajeros, organizadores de maleta, adaptador universal de viaje]
  gifts: [compression-packing-cubes, universal-usb-c-adapter, trip-journal, travel-esim-credit, slim-pocket-power-bank,
    quick-dry-compact-towel, airport-lounge-pass, clamshell-carry-on-backpack]

learning to drive:
  name: {en: learning to drive, es: aprende a conducir}
  tone: plain
  weight: helps
  because: {en: For the practice now and the first drives alone., es: Para las prácticas de ahora y los primeros
      viajes a solas.}
  avoid_traits: [alcohol]
  avoid_words:
    en: [supercar, radar detector, bad driver, you passed]
    es: [superdeportivo, detector de radares, mal conductor, aprobado]
  queries:
    en: [new driver gift, driving lesson gift certificate, roadside emergency kit]
    es: [regalo conductor novel, bono clase de conducir, kit emergencia coche]
  gifts: [driving-lesson-voucher, first-car-keyring, roadside-kit, fuel-credit, magnetic-car-charger-mount, car-seat-gap-organizer,
    keyring-flashlight, polarized-acetate-sunglasses, compact-dash-cam]

new relationship:
  name: {en: newly together, es: lleváis poco tiempo}
  tone: plain
  weight: helps
  because: {en: 'Thoughtful without being too much, too soon.', es: 'Un detalle pensado, sin ir demasiado deprisa.'}
  avoid_traits: []
  avoid_words:
    en: [engagement, promise ring, diamond, wedding, wife, husband, forever, soulmate, anniversary, lingerie, love
        about, mr and mrs, family, locket]
    es: [compromiso, alianza, diamante, boda, esposa, esposo, para siempre, alma gemela, aniversario, lencería,
      familia, guardapelo]
  queries:
    en: [date night gift, two player card game, artisan chocolate tasting]
    es: [plan para dos regalo, juego de cartas para dos, cata de chocolate artesano]
  gifts: [two-cinema-tickets-by-email, bean-to-bar-flight, mini-golf-for-two, small-venue-gig-for-two, letterbox-flowers,
    exit-one-night-escape-box, sushi-go-drafting-game, comedy-club-night, wheel-throwing-evening-for-two]

barely know them:
  name: {en: you don't know them well, es: apenas le conoces}
  tone: plain
  weight: helps
  because: {en: Easy to like without knowing their taste., es: Gusta fácilmente sin conocer sus gustos.}
  avoid_traits: [clothing, jewelry, cosmetics, alcohol, novelty]
  avoid_words:
    en: [perfume, cologne, romantic, lingerie, pajamas, religious, political, weight loss]
    es: [perfume, colonia, romántico, lencería, pijama, religioso, político, adelgazar]
  queries:
    en: [gourmet chocolate gift box, insulated tumbler, coffee shop gift card]
    es: [caja de bombones gourmet, vaso térmico, tarjeta regalo cafetería]
  gifts: [bean-to-bar-flight, leakproof-commuter-tumbler, local-bookshop-e-gift, desk-succulent-in-a-pot, shortbread-keepsake-tin,
    new-harvest-olive-oil, windproof-compact-umbrella, chocolatier-praline-box, soft-woven-cotton-throw]

host:
  name: {en: is hosting you, es: te recibe en su casa}
  tone: plain
  weight: leads
  because: {en: A thank-you they can enjoy after the guests have gone., es: Un agradecimiento para disfrutar cuando
      se vayan las visitas.}
  avoid_traits: [clothing]
  avoid_words:
    en: [cleaning, air freshener, etiquette]
    es: [limpieza, ambientador, protocolo]
  queries:
    en: [host gift, extra virgin olive oil gift, linen tea towels]
    es: [regalo para anfitriones, aceite de oliva virgen extra regalo, paños de cocina de lino]
  gifts: [new-harvest-olive-oil, chocolatier-praline-box, washed-linen-tea-towels, hand-dipped-beeswax-tapers, cheese-pairing-preserves,
    potted-moth-orchid, finishing-salt-flight, marble-cheese-board-knives]

wedding:
  name: {en: getting married, es: se casa}
  tone: plain
  weight: leads
  because: {en: Something for the life they are making together., es: Algo para la vida que construyen en común.}
  avoid_traits: []
  avoid_words:
    en: [divorce, game over, ball and chain, for one, funeral]
    es: [divorcio, game over, para uno, funeral]
  queries:
    en: [wedding gift for couple, engraved serving board, custom star map print]
    es: [regalo de boda pareja, tabla de servir grabada, mapa estelar personalizado]
  gifts: [engraved-wood-serving-board, honeymoon-fund-gift, night-sky-date-print, stonewashed-linen-tablecloth,
    brass-floating-glass-frame, scratch-off-date-cards, dated-ceramic-keepsake, dinner-out-for-two, heirloom-enameled-casserole]
