# The situations that the reader recognises. agents/knowledge/situations.py explains the fields.
grief:
  name: {en: grieving, es: está de duelo}
  tone: gentle
  weight: leads
  cues: [bereaved, bereavement, grieving, mourning, died, passed away, death, funeral, duelo, luto, falleció, murió]
  because: {en: Something quiet that says you are thinking of them., es: Algo discreto que dice que te acuerdas.}
  queries:
    en: [sympathy gift, memorial wind chime, engraved memory box]
    es: [regalo de condolencias, campana de viento conmemorativa, caja de recuerdos grabada]
  hurts: [gag gift, prank, over the hill, grim reaper, coffin, before you die, bucket list, regalo de broma, ataúd, antes de morir, congratulations, cheer up, enhorabuena]
  avoid_traits: [novelty, alcohol]
  avoid_words: [party, celebration, confetti, funny, gag, skull, skeleton, murder, horror, zombie, get well, fiesta, celebración, confeti, gracioso, broma, calavera,
    esqueleto, la parca, asesinato, terror, zombi, mejórate, anímate]
  gifts: {engraved-memory-box: null, soup-and-bread-delivery: null, letters-to-remember-journal: null, memorial-wind-chime: null, pocket-hug-token: null, remembrance-rose-bush: null,
    handwritten-recipe-towel: null, photo-locket: null, tree-planted-in-their-name: null}

pet loss:
  name: {en: lost a pet, es: ha perdido a su mascota}
  tone: gentle
  weight: leads
  cues: [dog/cat/pet/horse/puppy/rabbit/perro/perra/gato/gata/mascota/caballo + died/death/dead/lost/loss/passed/put down/grieving/murió/falleció/perdió/muerte]
  because: {en: A quiet way to remember a much-loved companion., es: Una forma discreta de recordar a quien tanta compañía le hizo.}
  queries:
    en: [pet memorial gift, custom pet memorial portrait, pet memorial stone personalized]
    es: [recuerdo mascota fallecida, retrato mascota personalizado recuerdo, piedra conmemorativa mascota]
  hurts: [pet toy, dog toy, cat toy, chew toy, leash, dog treats, cat treats, dog bed, cat bed, pet bed, dog bowl, cat bowl, pet bowl, pet feeder, cat litter, catnip,
    scratching post, cat tree, dog training, pet camera, snuffle mat, lick mat, saddle, hoof pick, horse treats, riding lesson, juguete para perro, juguete para gato,
    correa, comedero, rascador, arenero]
  sets_aside: [dogs, cats, horses, chickens, aquariums, animals]
  avoid_traits: [novelty]
  avoid_words: [chew, harness, collar, litter, cat cave, dog walking, pet tag, pet hair, snuffle, dog dna, new puppy, for dogs, for cats, for a dog, for a cat, with
      their dog, mordedor, arnés, collar para perro, collar para gato, golosinas para perro, cama para perro, cama para gato, adiestramiento, cámara para mascotas,
    quitapelos, alfombra olfativa, para perros, para gatos, para perro, para gato, con su perro]
  unless_words: [memorial, remembrance, sympathy, in memory, conmemorativo, conmemorativa, recuerdo, memoria]
  gifts: {pet-memorial-portrait: null, pet-collar-memorial-frame: null, pet-likeness-keyring: null, pet-memorial-stone: null, shelter-gift-in-memory: null, forget-me-not-pot: null,
    engraved-memory-box: null, layflat-family-photo-book: null}

pregnancy loss:
  name: {en: after a pregnancy loss, es: tras una pérdida gestacional}
  tone: gentle
  weight: leads
  cues: [miscarriage, miscarried, stillbirth, stillborn, lost the baby, aborto espontáneo, perdió el bebé]
  because: {en: 'A gentle way to show you care, asking nothing of them.', es: 'Una forma delicada de acompañar, sin pedirle nada.'}
  queries:
    en: [forget me not necklace, sympathy care package blanket, unscented remembrance candle]
    es: [colgante nomeolvides, caja regalo manta e infusiones, vela recuerdo portavelas cerámica]
  hurts: [baby, newborn, pregnancy, maternity, nursery, ultrasound, stroller, new mom, new mum, bebé, recién nacido, embarazo, premamá, gag gift, prank, over the
      hill, grim reaper, coffin, before you die, bucket list, regalo de broma, ataúd, antes de morir]
  avoid_traits: [novelty, toys, alcohol]
  avoid_words: [bump, toddler, new parent, party, congratulations, celebration, confetti, funny, gag, mom, mum, mama, dad, family, fertility, rainbow, everything
      happens, maternidad, cuna, ecografía, cochecito, lactancia, fiesta, enhorabuena, celebración, confeti, gracioso, broma, mamá, papá, familia, fertilidad, arcoíris,
    todo pasa por algo]
  unless_words: [memorial, remembrance, in memory, loss, conmemorativo, recuerdo]
  gifts: {soup-and-bread-delivery: null, forget-me-not-necklace: null, soft-woven-cotton-throw: null, plain-remembrance-candle: null, cloud-soft-socks: null, pocket-hug-token: null,
    heat-and-eat-meal-credit: null, tree-planted-in-their-name: null}

widowed:
  name: {en: lost their partner, es: ha perdido a su pareja}
  tone: gentle
  weight: leads
  cues: [widow, widower, viudo, viuda, wife/husband/spouse/partner/esposa/esposo/marido + died/death/lost/passed/murió/falleció]
  because: {en: A little comfort and company for the quieter days., es: Un poco de consuelo y compañía para los días más callados.}
  queries:
    en: [comfort gift soft blanket, engraved memory box, custom family photo book]
    es: [manta suave regalo, caja de recuerdos grabada, álbum de fotos familiar personalizado]
  hurts: [his and hers, mr and mrs, couples, date night, date ideas, for couples, para parejas, noche de cita, gag gift, prank, over the hill, grim reaper, coffin,
    before you die, bucket list, regalo de broma, ataúd, antes de morir]
  avoid_traits: [novelty]
  avoid_words: [for two, for 2, couple, romantic, anniversary, wedding, valentine, husband, wife, two tickets, two movie tickets, two seats, two good seats, two player,
    where you met, their partner, skull, skeleton, murder, horror, zombie, dating, singles, para dos, para 2, pareja, parejas, él y ella, romántico, romántica, aniversario,
    boda, san valentín, marido, esposa, dos entradas, dos butacas, dos jugadores, calavera, esqueleto, la parca, asesinato, terror, zombi, citas, solteros]
  gifts: {layflat-family-photo-book: null, window-bird-feeder: null, engraved-memory-box: null, family-photo-calendar: null, remembrance-rose-bush: null, heat-and-eat-meal-credit: null,
    letters-to-remember-journal: null, family-fed-digital-frame: null, handyman-hours: null}

breakup:
  name: {en: after a breakup, es: tras una ruptura}
  tone: gentle
  cues: [divorce, divorced, separated, broke up, dumped, heartbroken, ruptura, divorcio]
  because: {en: Something that is just for them., es: Algo pensado solo para su disfrute.}
  queries:
    en: [self care gift box, cozy night in gift, pottery class gift certificate]
    es: [caja regalo autocuidado, regalo manta y chocolate, bono regalo taller de cerámica]
  hurts: [his and hers, mr and mrs, couples, date night, date ideas, for couples, para parejas, noche de cita]
  avoid_words: [for two, for 2, couple, romantic, anniversary, wedding, valentine, husband, wife, two tickets, two movie tickets, two seats, two good seats, two player,
    where you met, their partner, dating, love story, para dos, para 2, pareja, parejas, él y ella, romántico, romántica, aniversario, boda, san valentín, marido,
    esposa, dos entradas, dos butacas, dos jugadores, citas, historia de amor]
  gifts: {open-when-letters: null, beginner-pottery-class-seat: null, cloud-soft-socks: null, letterbox-flowers: null, fresh-cotton-sheets: null, drinking-chocolate-flakes: null,
    next-binge-streaming-credit: null, massage-of-their-choice: null}

serious illness:
  name: {en: seriously ill, es: tiene una enfermedad grave}
  tone: gentle
  weight: leads
  cues: [terminal, terminally, hospice, palliative, dialysis, illness, very ill, enfermedad]
  because: {en: Comfort that takes no energy to enjoy., es: Un consuelo que se disfruta sin esfuerzo.}
  queries:
    en: [soft comfort blanket, soft wrap with pockets, custom photo book]
    es: [manta suave ligera, chal suave con bolsillos, álbum de fotos personalizado]
  hurts: [cure, cures, miracle, detox, healing crystal, magnetic therapy, milagroso, cura, gag gift, prank, over the hill, grim reaper, coffin, before you die, bucket
      list, regalo de broma, ataúd, antes de morir]
  lacks: [mobility]
  avoid_traits: [novelty, alcohol, exercise, outings, scent]
  avoid_words: [supplement, healing crystals, skull, skeleton, murder, horror, zombie, hiking, running, climbing, trekking, skydiving, trampoline, workout, skateboard,
    jump rope, get well, five year, a year of, annual, planner, suplemento, cristales curativos, magnetoterapia, calavera, esqueleto, la parca, asesinato, terror,
    zombi, senderismo, escalada, paracaidismo, cama elástica, entrenamiento, monopatín, comba, mejórate, cinco años, un año de, anual, agenda]
  gifts: {washable-fleece-lap-blanket: null, layflat-family-photo-book: null, group-video-tribute: null, three-months-of-audiobooks: null, cloud-soft-socks: null,
    backrest-reading-pillow: null, unscented-balm-set: null, front-opening-soft-wrap: null, professional-home-clean: null}

cancer treatment:
  name: {en: going through treatment, es: está en tratamiento}
  tone: gentle
  weight: leads
  cues: [cancer, chemo, chemotherapy, radiotherapy, quimio, quimioterapia]
  because: {en: 'Soft, unscented company for long treatment days.', es: Compañía suave y sin perfume para los días largos de tratamiento.}
  queries:
    en: [soft lap blanket, unscented hand cream lip balm set, soft wrap with pockets]
    es: [manta de regazo suave, crema de manos y bálsamo sin perfume, chal suave con bolsillos]
  hurts: [cure, cures, miracle, detox, healing crystal, magnetic therapy, milagroso, cura, gag gift, prank, over the hill, grim reaper, coffin, before you die, bucket
      list, regalo de broma, ataúd, antes de morir, hair dryer, hair straightener, curling iron, secador de pelo]
  lacks: [mobility]
  avoid_traits: [novelty, alcohol, scent, food, sweets, plants, candles, exercise, outings]
  avoid_words: [supplement, healing crystals, scented, perfume, cologne, fragrance, incense, diffuser, essential oil, aromatherapy, lavender, eucalyptus, skull, skeleton,
    murder, horror, zombie, hamper, gift basket, bouquet, fresh flowers, hair, shampoo, comb, razor, beard, mascara, warrior, massage gun, manicure, sauna, suplemento,
    cristales curativos, magnetoterapia, perfumado, perfumada, aromática, colonia, fragancia, incienso, difusor, aceite esencial, aromaterapia, lavanda, eucalipto,
    calavera, esqueleto, la parca, asesinato, terror, zombi, cesta gourmet, ramo, flores frescas, pelo, cabello, champú, peine, afeitado, barba, rímel, guerrera,
    guerrero, pistola de masaje, manicura]
  unless_words: [unscented, fragrance free, sin perfume, sin fragancia]
  gifts: {washable-fleece-lap-blanket: null, three-months-of-audiobooks: null, unscented-balm-set: null, cloud-soft-socks: null, front-opening-soft-wrap: null, ride-credit: null,
    ten-foot-charging-cable: null, soft-bamboo-beanie: null, professional-home-clean: null}

recovering:
  name: {en: on the mend, es: se está recuperando}
  tone: gentle
  weight: leads
  cues: [surgery, operation, injury, injured, convalescing, broken leg, broken arm, post op, operación, convaleciente]
  because: {en: It makes the days of rest easier to pass., es: Hace más llevaderos los días de reposo.}
  queries:
    en: [get well comfort gift, backrest reading pillow, cushioned lap tray]
    es: [regalo convalecencia, cojín de lectura con respaldo, bandeja de regazo con cojín]
  hurts: [skydiving, bungee, trampoline, paracaidismo, puenting, cama elástica]
  lacks: [mobility]
  avoid_traits: [exercise, outings, alcohol]
  avoid_words: [hiking, running, climbing, trekking, workout, skateboard, jump rope, cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic
      therapy, senderismo, escalada, entrenamiento, monopatín, comba, cura, milagroso, suplemento, cristales curativos, magnetoterapia]
  gifts: {backrest-reading-pillow: null, gooseneck-tablet-holder: null, heat-and-eat-meal-credit: null, cushioned-lap-tray: null, three-months-of-audiobooks: null,
    coloring-book-and-pencils: null, grip-sole-socks: null, ten-foot-charging-cable: null, professional-home-clean: null}

in hospital:
  name: {en: in the hospital, es: está en el hospital}
  tone: gentle
  weight: leads
  cues: [hospital, hospitalized, hospitalised, ingresado, ingresada]
  because: {en: Small enough for a bedside locker and welcome on a long day., es: Cabe en la mesilla y se agradece en un día largo.}
  queries:
    en: [hospital stay comfort gift, extra long charging cable, soft sleep mask]
    es: [regalo estancia hospital, cable de carga 3 metros, antifaz suave para dormir]
  hurts: [candle, incense, fire pit, vela, incienso, skydiving, bungee, trampoline, paracaidismo, puenting, cama elástica]
  lacks: [mobility, space]
  avoid_traits: [alcohol, candles, scent, plants, food, noise, mess, blades, outings, exercise, kitchen, tools]
  avoid_words: [candles, lighter, matches, oil burner, giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge, recliner,
    bean bag, treadmill, cabinet, standing easel, hiking, running, climbing, trekking, workout, skateboard, jump rope, bouquet, fresh flowers, latex balloon, heating
      pad, electric blanket, velas, mechero, encendedor, cerillas, quemador, brasero, gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza,
    invernadero, ahumador, vinoteca, tumbona, puf, cinta de correr, vitrina, senderismo, escalada, entrenamiento, monopatín, comba, ramo, flores frescas, globo de
      látex, almohadilla térmica, manta eléctrica]
  unless_words: [flameless, unscented, sin llama, sin perfume, led]
  gifts: {ten-foot-charging-cable: null, contoured-blackout-mask: null, washable-fleece-lap-blanket: null, three-months-of-audiobooks: null, unscented-balm-set: null,
    grip-sole-socks: null, true-wireless-earbuds: null, front-opening-soft-wrap: null, group-video-tribute: null}

chronic pain:
  name: {en: lives with pain, es: convive con el dolor}
  tone: gentle
  cues: [fibromyalgia, fibromialgia, dolor crónico]
  because: {en: Warmth and ease for the harder days., es: Calor y comodidad para los días más duros.}
  queries:
    en: [heated throw blanket, large heating pad, backrest pillow]
    es: [manta eléctrica sofá, almohadilla térmica grande, cojín de respaldo]
  hurts: [cure, cures, miracle, detox, healing crystal, magnetic therapy, milagroso, cura, skydiving, bungee, trampoline, paracaidismo, puenting, cama elástica]
  avoid_traits: [exercise]
  avoid_words: [supplement, healing crystals, hiking, running, climbing, trekking, workout, skateboard, jump rope, massage gun, acupressure, copper bracelet, suplemento,
    cristales curativos, magnetoterapia, senderismo, escalada, entrenamiento, monopatín, comba, pistola de masaje, acupresión, pulsera de cobre]
  gifts: {heated-throw: null, extra-long-hot-water-bottle: null, book-pillow-stand: null, microwavable-shoulder-wrap: null, three-months-of-audiobooks: null, backrest-reading-pillow: null,
    page-turner-remote: null, cloud-soft-socks: null, professional-home-clean: null}

back pain:
  name: {en: has a bad back, es: le duele la espalda}
  tone: gentle
  cues: [bad back, sciatica, neck pain, stiff neck, dolor de espalda]
  because: {en: More comfort and less bending., es: Más comodidad y menos agacharse.}
  queries:
    en: [lumbar support cushion, heating pad for back, knee pillow side sleeper]
    es: [cojín lumbar, almohadilla térmica espalda, almohada para rodillas]
  hurts: [skydiving, bungee, trampoline, paracaidismo, puenting, cama elástica]
  avoid_words: [cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, kettlebell, dumbbell, dumbbells, barbell, karting, bean bag,
    cast iron, posture corrector, cura, milagroso, suplemento, cristales curativos, magnetoterapia, pesa rusa, mancuernas, puf, hierro fundido, corrector de postura]
  gifts: {wide-heating-pad: null, lumbar-cushion: null, extra-long-hot-water-bottle: null, contoured-knee-pillow: null, massage-of-their-choice: null, long-wooden-shoehorn: null,
    long-reach-grabber: null}

headaches:
  name: {en: gets headaches, es: sufre dolores de cabeza}
  tone: gentle
  cues: [migraine, migraña, jaqueca]
  because: {en: 'For when they want things dark, cool and quiet.', es: 'Para cuando necesita oscuridad, frescor y silencio.'}
  queries:
    en: [cold gel head wrap, contoured blackout mask, dimmable amber lamp]
    es: [gorro gel frío cabeza, antifaz opaco 3d, lámpara ámbar regulable]
  hurts: [strobe, scented candle, perfume, incense, estroboscópica, vela aromática, incienso]
  avoid_traits: [scent, noise, alcohol]
  avoid_words: [scented, cologne, fragrance, diffuser, essential oil, aromatherapy, lavender, eucalyptus, cure, miracle, detox, supplement, healing crystal, healing
      crystals, magnetic therapy, flashing, disco, virtual reality, vr, perfumado, perfumada, aromática, colonia, fragancia, difusor, aceite esencial, aromaterapia,
    lavanda, eucalipto, cura, milagroso, suplemento, cristales curativos, magnetoterapia, intermitente, discoteca, realidad virtual]
  unless_words: [unscented, fragrance free, sin perfume, sin fragancia]
  gifts: {cooling-gel-cap: null, contoured-blackout-mask: null, amber-bedside-lamp: null, soft-filter-earplugs: null, blackout-curtains: null, microwavable-shoulder-wrap: null,
    three-months-of-audiobooks: null}

poor sight:
  name: {en: has low vision, es: ve poco}
  tone: gentle
  cues: [low vision, macular, cataracts, glaucoma, visually impaired, partially sighted, eyesight/vision/sight + poor/bad/failing/loss/losing, baja visión, ve mal]
  because: {en: Easy to enjoy without straining to see., es: Se disfruta sin forzar la vista.}
  queries:
    en: [low vision gifts, lighted magnifier, talking watch]
    es: [regalos baja visión, lupa grande con luz, reloj parlante]
  hurts: [paperback, cross stitch, punto de cruz]
  lacks: [sight]
  avoid_traits: [blades]
  avoid_words: [hardcover, novel, cookbook, comic, manga, magazine, atlas, crossword, sudoku, journal, diary, jigsaw, embroidery, miniature, model kit, playing cards,
    candle, tapa blanda, tapa dura, novela, recetario, cómic, revista, crucigramas, diario, puzle, bordado, miniatura, maqueta, naipes, vela]
  unless_words: [large print, audio, audiobook, audiobooks, talking, tactile, braille, magnifier, large piece, flameless, letra grande, números grandes, audiolibro,
    audiolibros, parlante, táctil, lupa, piezas grandes, sin llama]
  gifts: {three-months-of-audiobooks: null, voice-assistant-speaker: null, lighted-page-magnifier: null, bright-floor-lamp: null, talking-watch: null, jumbo-index-cards: null,
    tactile-dominoes: null, big-button-remote: null}

blind:
  name: {en: is blind, es: tiene ceguera}
  weight: leads
  cues: [blindness, ciego, ciega]
  because: {en: 'Enjoyed by ear, touch or smell.', es: 'Se disfruta con el oído, el tacto o el olfato.'}
  queries:
    en: [tactile games for blind adults, talking watch, audiobook gift subscription]
    es: [juegos táctiles para ciegos, reloj parlante, suscripción regalo audiolibros]
  hurts: [paperback, hardcover, poster, wall art, art print, photo frame, picture frame, photo book, photo album, coloring book, colouring book, jigsaw, binoculars,
    telescope, book light, reading light, e-reader, lámina, marco de fotos, álbum de fotos, libro para colorear, prismáticos, telescopio]
  lacks: [sight]
  avoid_words: [novel, cookbook, comic, manga, magazine, atlas, crossword, sudoku, journal, diary, book, photo, photos, picture, portrait, print, frame, painting,
    map, calendar, lamp, light, mirror, camera, microscope, magnifier, projector, coloring, notebook, cards, board game, video game, suncatcher, sketchbook, watercolor,
    flashlight, watch, illustrated, tapa blanda, tapa dura, novela, recetario, cómic, revista, crucigramas, diario, libro, foto, fotos, retrato, póster, marco, cuadro,
    mapa, calendario, lámpara, luz, espejo, cámara, microscopio, lupa, proyector, colorear, puzle, cuaderno, naipes, juego de mesa, videojuego, acuarela, linterna,
    reloj, ilustrado]
  unless_words: [braille, audio, audiobook, audiobooks, tactile, talking, audio described, audiolibro, audiolibros, táctil, parlante, audiodescripción, en relieve,
    3d, raised, relieve]
  gifts: {three-months-of-audiobooks: null, voice-assistant-speaker: null, recorded-voice-keepsake: null, tactile-dominoes: null, bean-to-bar-flight: null, fragrant-herb-pots: null,
    talking-watch: null, seventeen-key-kalimba: null, plain-cashmere-scarf: null}

poor hearing:
  name: {en: deaf or hard of hearing, es: tiene sordera u oye poco}
  cues: [deaf, hard of hearing, hearing loss, hearing aid, sordo, sorda]
  because: {en: Nothing about it depends on catching every sound., es: No depende de captar cada sonido.}
  queries:
    en: [vibrating alarm clock, flashing doorbell, wireless tv speaker hard of hearing]
    es: [despertador con vibración, timbre con luz, altavoz de televisión inalámbrico]
  hurts: [audiobook, podcast, wind chime, music box, white noise, audiolibro, caja de música]
  lacks: [hearing]
  avoid_traits: [noise]
  avoid_words: [audiobooks, earbuds, headphones, earplugs, in-ear, speaker, radio, karaoke, concert, sound bath, hearing aid, audio, audiolibros, pódcast, auriculares,
    tapones, altavoz, campanas de viento, ruido blanco, concierto, baño de sonido, audífono]
  unless_words: [captioned, subtitled, tv speaker, vibrating, amplified, sign language, subtítulos, subtitulado, de televisión, vibración, amplificado, lengua de
      signos]
  gifts: {captioned-show-seats: null, vibrating-alarm-clock: null, flashing-doorbell: null, layflat-family-photo-book: null, chairside-tv-speaker: null, letter-writing-set: null,
    window-bird-feeder: null, vibrating-reminder-watch: null}

dementia:
  name: {en: lives with dementia, es: vive con demencia}
  tone: gentle
  weight: leads
  cues: [alzheimer, alzheimers, demencia, memory loss]
  because: {en: 'Familiar, simple and good to share on a visit.', es: 'Familiar, sencillo y bueno para compartir en una visita.'}
  queries:
    en: [simple music player one button, large piece puzzle for seniors, day date clock]
    es: [reproductor de música sencillo mayores, puzle piezas grandes mayores, reloj calendario letras grandes]
  hurts: [candle, incense, fire pit, vela, incienso, cure, cures, miracle, detox, healing crystal, magnetic therapy, milagroso, cura, brain training, escape room,
    knife, power tool, cuchillo, navaja]
  lacks: [hands]
  avoid_traits: [novelty, alcohol, candles, blades, tools, subscriptions, vouchers]
  avoid_words: [candles, lighter, matches, oil burner, supplement, healing crystals, trivia, quiz, memory game, crossword, sudoku, 1000 piece, 500 piece, strategy,
    smartwatch, smartphone, app, toddler, life story, electric blanket, heating pad, hot water bottle, course, velas, mechero, encendedor, cerillas, quemador, brasero,
    suplemento, cristales curativos, magnetoterapia, trivial, entrenamiento mental, juego de memoria, crucigramas, 1000 piezas, 500 piezas, estrategia, reloj inteligente,
    infantil, manta eléctrica, almohadilla térmica, bolsa de agua caliente, curso]
  unless_words: [flameless, sin llama, led]
  gifts: {captioned-family-album: null, one-button-music-player: null, large-piece-adult-jigsaw: null, family-photo-blanket: null, day-and-date-clock: null, window-bird-feeder: null,
    tactile-lap-quilt: null, washable-fleece-lap-blanket: null, lifelike-companion-cat: null}

sore hands:
  name: {en: has sore hands, es: le duelen las manos}
  tone: gentle
  cues: [arthritis, arthritic, weak grip, artritis, artrosis]
  because: {en: It asks very little of their hands., es: Pide muy poco esfuerzo a las manos.}
  queries:
    en: [microwavable hand warming mittens, electric jar opener, book pillow stand]
    es: [manoplas térmicas microondas, abridor de tarros eléctrico, cojín atril para libro]
  lacks: [hands]
  avoid_words: [model kit, miniature, embroidery, cross stitch, beading, beads, origami, calligraphy, diamond painting, 1000 piece, whittling, cufflinks, cure, miracle,
    detox, supplement, healing crystal, healing crystals, magnetic therapy, cast iron, hand grinder, mortar, grip strengthener, corkscrew, pruners, scissors, knitting
      needles, maqueta, miniatura, bordado, punto de cruz, abalorios, caligrafía, pintura de diamantes, 1000 piezas, tallar, gemelos, cura, milagroso, suplemento,
    cristales curativos, magnetoterapia, hierro fundido, molinillo manual, mortero, ejercitador de manos, sacacorchos, tijeras, agujas de tejer]
  unless_words: [ergonomic, easy grip, soft grip, electric, hands free, ratchet, ergonómico, ergonómica, ergonómicas, fácil agarre, eléctrico, eléctrica, manos libres]
  gifts: {microwavable-mittens: null, electric-jar-opener: null, book-pillow-stand: null, wide-grip-kitchen-tools: null, three-months-of-audiobooks: null, wooden-card-holder: null,
    voice-assistant-speaker: null, fleece-fingerless-gloves: null}

tremor:
  name: {en: has unsteady hands, es: le tiemblan las manos}
  tone: gentle
  cues: [parkinson, parkinsons, shaky hands, temblor]
  because: {en: It works without a steady hand., es: No hace falta tener buen pulso.}
  queries:
    en: [weighted utensils, two handled mug with lid, hands free book stand]
    es: [cubiertos con peso, taza dos asas con tapa, atril de lectura manos libres]
  hurts: [straight razor, whittling, soldering, navaja de afeitar]
  lacks: [hands]
  avoid_traits: [blades, candles]
  avoid_words: [model kit, miniature, embroidery, cross stitch, beading, beads, origami, calligraphy, diamond painting, 1000 piece, cufflinks, candle, candles, incense,
    lighter, matches, oil burner, fire pit, cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, stacking, jenga, balance game,
    crystal, bone china, teapot, kettle, razor, darts, stemmed, maqueta, miniatura, bordado, punto de cruz, abalorios, caligrafía, pintura de diamantes, 1000 piezas,
    tallar, gemelos, vela, velas, incienso, mechero, encendedor, cerillas, quemador, brasero, cura, milagroso, suplemento, cristales curativos, magnetoterapia, apilar,
    juego de equilibrio, cristal, porcelana, tetera, hervidor, maquinilla, soldador, dardos, copas]
  unless_words: [flameless, sin llama]
  gifts: {voice-assistant-speaker: null, three-months-of-audiobooks: null, book-pillow-stand: null, lidded-two-handle-mug: null, weighted-cutlery: null, wooden-card-holder: null,
    insulated-straw-bottle: null, magnetic-button-shirt: null, electric-jar-opener: null}

limited mobility:
  name: {en: has limited mobility, es: tiene movilidad reducida}
  cues: [wheelchair, mobility, silla de ruedas, movilidad reducida]
  because: {en: It keeps good things within easy reach., es: Deja lo bueno al alcance de la mano.}
  queries:
    en: [armchair organizer, cushioned lap tray, remote control outlets]
    es: [organizador para sillón, bandeja de regazo, enchufes con mando]
  hurts: [skydiving, bungee, trampoline, paracaidismo, puenting, cama elástica, hiking boots, jump rope, skateboard, running shoes, botas de montaña, comba, monopatín]
  lacks: [mobility]
  avoid_traits: [exercise]
  avoid_words: [hiking, running, climbing, trekking, workout, walking tour, guided walk, tasting walk, kneeler, hammock, bean bag, floor cushion, step counter, ladder,
    senderismo, escalada, entrenamiento, ruta a pie, paseo guiado, arrodillador, hamaca, puf, cojín de suelo, podómetro, escalera]
  unless_words: [wheelchair, accessible, seated, adaptive, silla de ruedas, accesible, sentado, adaptado, adaptada]
  gifts: {armchair-organizer: null, voice-assistant-speaker: null, cushioned-lap-tray: null, remote-control-sockets: null, swivel-chair-table: null, window-bird-feeder: null,
    long-reach-grabber: null, washable-fleece-lap-blanket: null}

housebound:
  name: {en: mostly at home, es: apenas sale de casa}
  tone: gentle
  weight: leads
  cues: [homebound, bedridden, bedbound]
  because: {en: It brings a little of the outside in., es: Lleva a casa un poco del mundo de fuera.}
  queries:
    en: [window bird feeder, flowers by post, digital photo frame wifi]
    es: [comedero de pájaros ventana, flores a domicilio, marco de fotos digital wifi]
  hurts: [skydiving, bungee, trampoline, paracaidismo, puenting, cama elástica, suitcase, tent, maleta, tienda de campaña]
  lacks: [mobility]
  avoid_traits: [outings, exercise]
  avoid_words: [hiking, running, climbing, trekking, workout, skateboard, jump rope, tickets, luggage, passport, camping, picnic, umbrella, backpack, restaurant,
    senderismo, escalada, entrenamiento, monopatín, comba, entradas, equipaje, pasaporte, acampada, pícnic, paraguas, mochila, restaurante]
  unless_words: [virtual, online, streaming, en línea]
  gifts: {window-bird-feeder: null, letterbox-flowers: null, three-months-of-audiobooks: null, printed-family-newsletter: null, live-virtual-tour: null, hardy-pothos: null,
    at-home-hair-appointment: null, family-fed-digital-frame: null, cushioned-lap-tray: null}

care home:
  name: {en: lives in a care home, es: vive en una residencia}
  tone: gentle
  weight: leads
  cues: [nursing home, assisted living, residencia]
  because: {en: It makes one room feel more like their own., es: Hace más suya la habitación.}
  queries:
    en: [gifts for nursing home residents, custom photo blanket, custom photo calendar]
    es: [regalos para mayores en residencia, manta personalizada con fotos, calendario personalizado con fotos]
  hurts: [candle, incense, fire pit, vela, incienso]
  lacks: [mobility, space]
  avoid_traits: [candles, blades, tools, kitchen, alcohol, mess, exercise]
  avoid_words: [candles, lighter, matches, oil burner, giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge, recliner,
    bean bag, treadmill, cabinet, standing easel, electric blanket, heated throw, heating pad, hot water bottle, heater, kettle, rug, cookbook, garden tools, velas,
    mechero, encendedor, cerillas, quemador, brasero, gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca,
    tumbona, puf, cinta de correr, vitrina, manta eléctrica, almohadilla térmica, bolsa de agua caliente, calefactor, hervidor, alfombra, recetario, herramientas
      de jardín]
  unless_words: [flameless, sin llama, led]
  gifts: {family-photo-blanket: null, family-photo-calendar: null, printed-family-newsletter: null, front-opening-soft-wrap: null, grip-sole-socks: null, simple-dial-radio: null,
    flameless-timer-candles: null, unscented-balm-set: null, family-fed-digital-frame: null}

carer:
  name: {en: cares for someone, es: cuida de alguien}
  tone: gentle
  weight: leads
  cues: [caregiver, cuidadora, cuidador]
  because: {en: A little looking after for the one who does the looking after., es: Un poco de cuidado para quien siempre cuida.}
  queries:
    en: [self care gift box, meal delivery gift card, heated neck massager]
    es: [caja regalo autocuidado, tarjeta regalo comida a domicilio, masajeador de cuello con calor]
  avoid_words: [weekend retreat, night away, city break, caregiving guide, grow kit, retiro de fin de semana, escapada, guía del cuidador, kit de cultivo]
  gifts: {heat-and-eat-meal-credit: null, microwavable-shoulder-wrap: null, three-months-of-audiobooks: null, desk-mug-warmer: null, respite-care-afternoon: null,
    letterbox-flowers: null, eucalyptus-shower-steamers: null, professional-home-clean: null, shiatsu-neck-massager: null}

lonely:
  name: {en: could use company, es: agradecería compañía}
  tone: gentle
  weight: leads
  cues: [loneliness, isolated, soledad]
  because: {en: A reason to be in touch more often., es: Un motivo para estar en contacto más a menudo.}
  queries:
    en: [digital photo frame family, long distance touch lamps, letter writing set]
    es: [marco de fotos digital familia, lámparas de amistad a distancia, set papel de carta]
  avoid_words: [for two, for 2, couple, couples, his and hers, mr and mrs, date night, date ideas, romantic, anniversary, wedding, valentine, husband, wife, two tickets,
    two movie tickets, two seats, two good seats, two player, where you met, their partner, party game, for one, lonely, forever alone, boyfriend pillow, para dos,
    para 2, pareja, parejas, él y ella, romántico, romántica, aniversario, boda, san valentín, marido, esposa, dos entradas, dos butacas, dos jugadores, juego de
      fiesta, para uno, soledad, almohada novio]
  gifts: {printed-family-newsletter: null, community-class-term: null, letter-writing-set: null, family-fed-digital-frame: null, window-bird-feeder: null, open-when-letters: null,
    paired-touch-lamps: null, group-video-tribute: null}

low mood:
  name: {en: having a hard time, es: pasa una mala racha}
  tone: gentle
  weight: leads
  cues: [depression, depressed, depresión]
  because: {en: A small kindness that expects nothing back., es: Un gesto de cariño que no espera nada a cambio.}
  queries:
    en: [thinking of you care package, soft throw blanket, open when letters]
    es: [caja regalo pienso en ti, manta suave sofá, cartas ábrela cuando]
  hurts: [gag gift, prank, over the hill, grim reaper, coffin, before you die, bucket list, regalo de broma, ataúd, antes de morir, cheer up, weight loss, adelgazar]
  avoid_traits: [alcohol, novelty, blades]
  avoid_words: [cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, skull, skeleton, murder, horror, zombie, good vibes, positive
      thinking, self help, gratitude journal, productivity, cura, milagroso, suplemento, cristales curativos, magnetoterapia, calavera, esqueleto, la parca, asesinato,
    terror, zombi, anímate, buenas vibras, pensamiento positivo, autoayuda, diario de gratitud, productividad]
  gifts: {open-when-letters: null, soft-woven-cotton-throw: null, boy-mole-fox-horse: null, heat-and-eat-meal-credit: null, letterbox-flowers: null, cloud-soft-socks: null,
    sunrise-wake-up-light: null, hardy-pothos: null}

anxiety:
  name: {en: could use some calm, es: necesita algo de calma}
  tone: gentle
  cues: [anxious, ansiedad]
  because: {en: Something quiet and steady to reach for., es: Algo tranquilo y constante que tener a mano.}
  queries:
    en: [weighted blanket, spinner ring silver, calming gift box]
    es: [manta con peso, anillo giratorio plata, caja regalo relajación]
  avoid_traits: [caffeine, alcohol]
  avoid_words: [cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, horror, prank, escape room, skydiving, bungee, improv, calm
      down, mystery trip, cura, milagroso, suplemento, cristales curativos, magnetoterapia, terror, broma, paracaidismo, puenting, improvisación, cálmate, viaje sorpresa]
  gifts: {weighted-lap-pad: null, spinner-ring: null, coloring-book-and-pencils: null, herbal-evening-tisanes: null, smooth-worry-stone: null, chunky-knit-weighted-blanket: null,
    guided-meditation-year: null, soft-filter-earplugs: null}

burnout:
  name: {en: worn out, es: necesita un respiro}
  tone: gentle
  weight: leads
  cues: [burnt out, burned out, stressed, exhausted, overworked, estrés]
  because: {en: 'Rest, with nothing to organize or finish.', es: 'Descanso, sin nada que organizar ni terminar.'}
  queries:
    en: [relaxation gift box, massage gift certificate, heated neck wrap]
    es: [caja regalo relax, bono regalo masaje, saco térmico cervical]
  avoid_words: [productivity, planner, hustle, goal setting, habit tracker, office, laptop, leadership, course, self help, productividad, agenda, planificador, objetivos,
    hábitos, oficina, portátil, liderazgo, curso, autoayuda]
  gifts: {massage-of-their-choice: null, heat-and-eat-meal-credit: null, microwavable-shoulder-wrap: null, mineral-bath-soak-trio: null, waffle-cotton-robe: null,
    herbal-evening-tisanes: null, contoured-blackout-mask: null, professional-home-clean: null}

poor sleep:
  name: {en: sleeps badly, es: duerme mal}
  cues: [insomnia, sleeps badly, trouble sleeping, insomnio]
  because: {en: 'For a darker, quieter, more comfortable night.', es: 'Para una noche más oscura, silenciosa y cómoda.'}
  queries:
    en: [contoured sleep mask, white noise machine, sleep headphones headband]
    es: [antifaz para dormir 3d, máquina de ruido blanco, cinta auriculares para dormir]
  avoid_traits: [caffeine]
  avoid_words: [cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, espresso, energy drink, sleep tracker, melatonin, cura, milagroso,
    suplemento, cristales curativos, magnetoterapia, bebida energética, monitor de sueño, melatonina]
  unless_words: [decaf, caffeine free, descafeinado, sin cafeína]
  gifts: {contoured-blackout-mask: null, white-noise-machine: null, sleep-headband-headphones: null, amber-bedside-lamp: null, herbal-evening-tisanes: null, mulberry-silk-pillowcase: null,
    chunky-knit-weighted-blanket: null, sunrise-wake-up-light: null}

sensory needs:
  name: {en: has sensory needs, es: tiene necesidades sensoriales}
  cues: [autism, autistic, sensory, autismo, autista]
  because: {en: 'Predictable to touch and hear, and under their control.', es: 'Previsible al tacto y al oído, y bajo su control.'}
  queries:
    en: [quiet sensory fidgets, weighted lap pad, lightweight ear defenders]
    es: [juguetes sensoriales silenciosos, manta de peso regazo, orejeras antirruido ligeras]
  hurts: [strobe, siren, sirena de alarma]
  avoid_traits: [noise, scent, wool]
  avoid_words: [scented, perfume, cologne, fragrance, incense, diffuser, essential oil, aromatherapy, lavender, eucalyptus, cure, miracle, detox, supplement, healing
      crystal, healing crystals, magnetic therapy, flashing, sequin, prank, autism awareness, perfumado, perfumada, aromática, colonia, fragancia, incienso, difusor,
    aceite esencial, aromaterapia, lavanda, eucalipto, cura, milagroso, suplemento, cristales curativos, magnetoterapia, estroboscópica, intermitente, sirena, lentejuelas,
    broma, concienciación autismo]
  unless_words: [unscented, fragrance free, sin perfume, sin fragancia]
  gifts: {silent-fidget-set: null, weighted-lap-pad: null, light-ear-defenders: null, liquid-motion-timer: null, soft-filter-earplugs: null, seamless-socks: null,
    amber-bedside-lamp: null, ocean-wave-ceiling-projector: null, everyday-noise-cancelling-headphones: null}

adhd:
  name: {en: has ADHD, es: tiene TDAH}
  cues: [tdah]
  because: {en: It keeps things in sight and hands busy., es: Mantiene las cosas a la vista y las manos ocupadas.}
  queries:
    en: [visual timer, silent fidgets, bluetooth key finder]
    es: [temporizador visual, juguetes antiestrés silenciosos, localizador de llaves]
  avoid_words: [cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, daily planner, five year, page a day, self discipline, procrastination,
    cura, milagroso, suplemento, cristales curativos, magnetoterapia, agenda diaria, cinco años, día por página, autodisciplina, procrastinación]
  gifts: {visual-countdown-timer: null, silent-fidget-set: null, bluetooth-key-finder: null, glass-desk-whiteboard: null, soft-filter-earplugs: null, wobble-seat-cushion: null,
    three-months-of-audiobooks: null, everyday-noise-cancelling-headphones: null}

pregnant:
  name: {en: expecting a baby, es: espera un bebé}
  cues: [pregnancy, expecting, embarazada]
  because: {en: 'Comfort for them, in the months before the baby.', es: Comodidad para los meses antes del bebé.}
  queries:
    en: [pregnancy body pillow, mom to be gift, pregnancy journal]
    es: [almohada de embarazo, regalo futura mamá, diario de embarazo]
  hurts: [skydiving, bungee, trampoline, paracaidismo, puenting, cama elástica, scuba, retinol, sauna, buceo]
  excludes: [alcohol]
  avoid_traits: [alcohol, caffeine]
  avoid_words: [wine, beer, whisky, whiskey, bourbon, gin, vodka, rum, tequila, champagne, prosecco, cocktail, cocktails, liqueur, sushi, nigiri, charcuterie, brie,
    raw milk, cheesemonger, hot tub, thermal baths, freediving, trail ride, karting, balloon flight, weight loss, herbal, essential oil, vino, cerveza, ginebra, ron,
    champán, cava, cóctel, cócteles, licor, vermut, embutido, jamón, leche cruda, jacuzzi, termas, apnea, a caballo, vuelo en globo, adelgazar, aceite esencial]
  unless_words: [alcohol free, non-alcoholic, decaf, sin alcohol, descafeinado]
  gifts: {full-body-pillow: null, pregnancy-keepsake-journal: null, insulated-straw-bottle: null, prenatal-massage: null, cloud-soft-socks: null, unscented-balm-set: null,
    memory-foam-house-slippers: null, heat-and-eat-meal-credit: null}

new parent:
  name: {en: has a new baby, es: acaba de tener un bebé}
  weight: leads
  cues: [new mom, new mum, new dad, new mother, new father, newborn, postpartum, primeriza]
  because: {en: Help for someone with one free hand and little sleep., es: Una ayuda para quien tiene una mano libre y duerme poco.}
  queries:
    en: [new parent care package, meal delivery gift card, insulated tumbler with lid]
    es: [regalo padres primerizos, tarjeta regalo comida a domicilio, vaso térmico con tapa]
  avoid_traits: [noise]
  avoid_words: [weight loss, shapewear, parenting guide, 1000 piece, weekend retreat, crib bumper, adelgazar, faja, guía de crianza, 1000 piezas, retiro de fin de
      semana, protector de cuna]
  gifts: {heat-and-eat-meal-credit: null, leakproof-commuter-tumbler: null, one-handed-snack-box: null, amber-bedside-lamp: null, three-months-of-audiobooks: null,
    ten-foot-charging-cable: null, professional-home-clean: null, waffle-cotton-robe: null, muslin-swaddle-trio: null}

new sibling:
  name: {en: has a new baby sibling, es: estrena hermanito o hermanita}
  because: {en: Something of their own while the baby gets the fuss., es: Algo solo suyo mientras el bebé acapara las miradas.}
  queries:
    en: [big sibling gift, big brother big sister book, baby doll set toddler]
    es: [regalo hermano mayor, cuento hermano mayor, muñeco bebé con accesorios]
  avoid_traits: [noise]
  avoid_words: [marbles, water beads, magnet balls, fuse beads, for newborns, canicas, bolas de gel, bolas magnéticas, cuentas, para recién nacidos]
  gifts: {big-sibling-book: null, own-baby-doll-set: null, big-sibling-shirt: null, quiet-time-sticker-box: null, starring-the-child-picture-book: null, drop-proof-childs-camera: null,
    name-embroidered-small-backpack: null, childrens-theater-matinee: null}

adopting:
  name: {en: adopting a child, es: está adoptando}
  weight: leads
  because: {en: A welcome for the family they are becoming., es: Una bienvenida para la familia que están formando.}
  queries:
    en: [adoption memory book, custom family portrait illustration, picture book all kinds of families]
    es: [álbum recuerdos adopción, ilustración familiar personalizada, cuento tipos de familias]
  avoid_traits: [novelty]
  avoid_words: [pregnancy, maternity, bump, ultrasound, breastfeeding, postpartum, birth announcement, gotcha, dna, ancestry, embarazo, premamá, ecografía, lactancia,
    posparto, natalicio, adn, genealogía]
  gifts: {our-family-memory-book: null, heat-and-eat-meal-credit: null, custom-family-illustration: null, all-kinds-of-families-book: null, engraved-memory-box: null,
    one-line-a-day-diary: null, family-zoo-membership: null, family-portrait-session: null}

new grandparent:
  name: {en: new grandparent, es: estrena nieto o nieta}
  weight: leads
  because: {en: For the newest role in their life., es: Para su papel más reciente.}
  queries:
    en: [new grandparent gift, letters to my grandchild, recordable storybook]
    es: [regalo abuelos primerizos, libro de abuelos para nietos, marco fotos abuelos personalizado]
  avoid_words: [over the hill, old fart, anti aging, vejestorio, viejo gruñón, antiedad]
  gifts: {grandparent-photo-frame: null, letters-to-grandchild: null, recordable-storybook: null, stories-for-grandparents-house: null, family-fed-digital-frame: null,
    layflat-family-photo-book: null, printed-family-newsletter: null, custom-family-illustration: null}

empty nest:
  name: {en: children have left home, es: sus hijos se han ido de casa}
  because: {en: For staying close and enjoying the new free time., es: Para seguir cerca y disfrutar del nuevo tiempo libre.}
  queries:
    en: [family photo book, weekend trips book, evening class gift certificate]
    es: [álbum de fotos familiar, libro escapadas fin de semana, bono regalo taller]
  avoid_words: [family size, family planner, chore chart, tamaño familiar, planificador familiar, tabla de tareas]
  gifts: {layflat-family-photo-book: null, weekend-trips-guide: null, community-class-term: null, family-photo-calendar: null, small-batch-cookbook: null, family-fed-digital-frame: null,
    beginner-pottery-class-seat: null, paired-touch-lamps: null}

new pet:
  name: {en: has a new pet, es: tiene nueva mascota}
  cues: [new puppy, new kitten, new dog, new cat]
  because: {en: For the first months with the new arrival., es: Para los primeros meses con el recién llegado.}
  queries:
    en: [new pet owner gift, personalized pet blanket, engraved pet tag]
    es: [regalo nueva mascota, manta mascota personalizada, placa mascota grabada]
  avoid_words: [memorial, rainbow bridge, urn, lily, lilies, pothos, poinsettia, essential oil diffuser, conmemorativo, conmemorativa, puente del arcoíris, urna,
    lirios, poto, flor de pascua, difusor de aceites]
  gifts: {new-pet-blanket: null, engraved-pet-tag: null, indoor-pet-camera: null, reusable-pet-hair-roller: null, paw-print-keepsake-frame: null, pet-shop-credit: null,
    illustrated-portrait-by-email: null}

shift work:
  name: {en: works shifts, es: trabaja a turnos}
  cues: [night shift, nights, shifts, turnos]
  because: {en: Made for sleeping and eating at odd hours., es: Pensado para dormir y comer a deshoras.}
  queries:
    en: [blackout sleep mask, white noise machine, night shift gift]
    es: [antifaz opaco, máquina de ruido blanco, regalo turno de noche]
  avoid_words: [weekly class, clase semanal]
  gifts: {contoured-blackout-mask: null, white-noise-machine: null, blackout-curtains: null, insulated-food-jar: null, leakproof-commuter-tumbler: null, heated-lunch-box: null,
    sunrise-wake-up-light: null, heat-and-eat-meal-credit: null}

on their feet all day:
  name: {en: on their feet all day, es: pasa el día de pie}
  because: {en: For the moment they finally sit down., es: Para cuando por fin se sienta.}
  queries:
    en: [foot massager, recovery slides, compression socks]
    es: [masajeador de pies, chanclas de recuperación, calcetines de compresión]
  avoid_words: [high heels, step counter, standing desk, walking tour, tacones, podómetro, escritorio de pie, ruta a pie]
  gifts: {shiatsu-foot-massager: null, cushioned-recovery-slides: null, everyday-compression-socks: null, foot-soak-and-cream: null, wooden-foot-roller: null, memory-foam-house-slippers: null,
    massage-of-their-choice: null}

works from home:
  name: {en: works from home, es: trabaja desde casa}
  cues: [remote work, works remotely, wfh, teletrabajo]
  because: {en: It improves the spot where they spend the day., es: Mejora el rincón donde pasa el día.}
  queries:
    en: [home office gift, monitor light bar, mug warmer]
    es: [regalo teletrabajo, lámpara para monitor, calentador de tazas]
  avoid_words: [commuter, lunch box, badge holder, fiambrera, portatarjetas identificativo]
  gifts: {desk-mug-warmer: null, monitor-light-bar: null, aluminum-laptop-riser: null, cork-desk-mat: null, under-desk-footrest: null, memory-foam-house-slippers: null,
    coworking-day-passes: null, everyday-noise-cancelling-headphones: null}

long commute:
  name: {en: has a long commute, es: tarda mucho en llegar al trabajo}
  cues: [commute, commuter, commuting]
  because: {en: It makes the daily journey time of their own., es: Convierte el trayecto diario en un rato propio.}
  queries:
    en: [commuter gift, leakproof travel mug, audiobook gift subscription]
    es: [regalo para el trayecto al trabajo, taza térmica antigoteo, suscripción regalo audiolibros]
  gifts: {three-months-of-audiobooks: null, leakproof-commuter-tumbler: null, true-wireless-earbuds: null, slim-pocket-power-bank: null, windproof-compact-umbrella: null,
    ad-free-listening-months: null, everyday-noise-cancelling-headphones: null, credit-at-their-roaster: null}

drives a lot:
  name: {en: drives a lot, es: conduce mucho}
  because: {en: For all those hours at the wheel., es: Para tantas horas al volante.}
  queries:
    en: [gifts for drivers, car seat cushion, car phone mount charger]
    es: [regalos para conductores, cojín asiento coche, soporte móvil coche cargador]
  gifts: {three-months-of-audiobooks: null, driver-seat-cushion: null, magnetic-car-charger-mount: null, leakproof-commuter-tumbler: null, car-seat-gap-organizer: null,
    insulated-food-jar: null, polarized-acetate-sunglasses: null, cordless-tire-inflator: null, compact-dash-cam: null}

travels for work:
  name: {en: travels for work, es: viaja por trabajo}
  because: {en: It earns its place in a carry-on., es: Se gana el sitio en la maleta de mano.}
  queries:
    en: [business travel gift, travel cable organizer, compression packing cubes]
    es: [regalo viajes de trabajo, organizador de cables viaje, organizadores de maleta compresión]
  avoid_traits: [plants]
  avoid_words: [aquarium, sourdough starter, grow kit, acuario, masa madre, kit de cultivo]
  gifts: {travel-cable-organizer: null, compression-packing-cubes: null, gan-multiport-charger: null, airport-lounge-pass: null, wraparound-travel-pillow: null, contoured-blackout-mask: null,
    in-flight-bluetooth-transmitter: null, everyday-noise-cancelling-headphones: null}

works outdoors:
  name: {en: works outdoors, es: trabaja al aire libre}
  because: {en: Built for long days out in the weather., es: Hecho para jornadas largas a la intemperie.}
  queries:
    en: [gifts for outdoor workers, rugged steel flask, merino work socks]
    es: [regalo trabajo al aire libre, termo acero resistente, calcetines de trabajo merino]
  avoid_words: [desk, office, escritorio, oficina]
  gifts: {steel-work-flask: null, thick-merino-boot-socks: null, rechargeable-hand-warmers: null, battery-heated-vest: null, rechargeable-light-beanie: null, wide-brim-sun-hat: null,
    portable-boot-dryers: null, heated-lunch-box: null}

new job:
  name: {en: starting a new job, es: estrena trabajo}
  because: {en: A good start for the first weeks., es: Un buen comienzo para las primeras semanas.}
  queries:
    en: [new job gift, personalized notebook and pen, laptop bag]
    es: [regalo nuevo trabajo, cuaderno y bolígrafo personalizados, bolsa para portátil]
  avoid_words: [retirement, retired, hate my job, hate mondays, jubilación, jubilado, jubilada, odio mi trabajo, odio los lunes]
  gifts: {initialed-work-notebook: null, leakproof-commuter-tumbler: null, smart-laptop-bag: null, engraved-ballpoint: null, leakproof-bento-box: null, credit-at-their-roaster: null,
    desk-succulent-in-a-pot: null, dinner-out-for-two: null}

lost job:
  name: {en: between jobs, es: está sin trabajo}
  tone: gentle
  cues: [laid off, unemployed, redundant, redundancy, en paro]
  because: {en: A treat that costs them nothing to enjoy., es: Un capricho que puede disfrutar sin gastar nada.}
  queries:
    en: [thinking of you gift box, coffee shop gift card, gourmet pantry box]
    es: [caja regalo detalle, tarjeta regalo cafetería, cesta gourmet despensa]
  hurts: [best boss, employee of the month, mejor jefe]
  avoid_traits: [novelty]
  avoid_words: [office, boss, coworker, employee, resume, career, hustle, retirement, briefcase, budget planner, piggy bank, unemployed, oficina, jefe, compañero
      de trabajo, empleado, currículum, jubilación, maletín, control de gastos, hucha, parado]
  gifts: {credit-at-their-roaster: null, pantry-treats-box: null, two-cinema-tickets-by-email: null, next-binge-streaming-credit: null, local-bookshop-e-gift: null,
    good-grocery-credit: null, bean-to-bar-flight: null, dinner-out-for-two: null, botanic-garden-membership: null}

tight money:
  name: {en: watching their spending, es: anda con el presupuesto justo}
  tone: gentle
  because: {en: 'Good to have, with nothing more to pay.', es: Se agradece y no trae más gastos.}
  queries:
    en: [gourmet pantry box, grocery gift card, cotton bath towel set]
    es: [cesta gourmet despensa, tarjeta regalo supermercado, juego toallas algodón]
  avoid_words: [budget planner, piggy bank, get rich, personal finance, coffee pods, capsule machine, instant camera, photo printer, subscription required, control
      de gastos, hucha, hazte rico, finanzas personales, cafetera de cápsulas, cámara instantánea, impresora de fotos, requiere suscripción]
  gifts: {pantry-treats-box: null, good-grocery-credit: null, two-cinema-tickets-by-email: null, credit-at-their-roaster: null, thick-cotton-towels: null, thick-merino-boot-socks: null,
    local-bookshop-e-gift: null, dinner-out-for-two: null}

retirement:
  name: {en: retiring, es: se jubila}
  cues: [retiring, retired, jubilación]
  because: {en: For the time that is now their own., es: Para el tiempo que ahora es suyo.}
  queries:
    en: [retirement gift, weekend trips book, personalized retirement keepsake]
    es: [regalo jubilación, libro de escapadas, recuerdo jubilación personalizado]
  avoid_words: [office, briefcase, commuter, alarm clock, productivity, over the hill, old fart, oficina, maletín, despertador, productividad, vejestorio, viejo gruñón]
  gifts: {group-video-tribute: null, weekend-trips-guide: null, national-parks-pass: null, folding-garden-recliner: null, community-class-term: null, trip-journal: null,
    engraved-ballpoint: null, botanic-garden-membership: null, guided-life-story-journal: null}

student:
  name: {en: is a student, es: es estudiante}
  cues: [university, college, estudiante]
  because: {en: Useful in a small room and on a student budget., es: Útil en un cuarto pequeño y con presupuesto de estudiante.}
  queries:
    en: [college student gift, dorm room essentials, student care package]
    es: [regalo universitario, imprescindibles residencia estudiantes, caja snacks estudiante]
  lacks: [space]
  avoid_words: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge, recliner, bean bag, treadmill, cabinet,
    standing easel, gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca, tumbona, puf, cinta de correr,
    vitrina]
  gifts: {slim-pocket-power-bank: null, heat-and-eat-meal-credit: null, leakproof-commuter-tumbler: null, credit-at-their-roaster: null, aluminum-laptop-riser: null,
    oversized-blanket-hoodie: null, study-break-snack-box: null, true-wireless-earbuds: null, everyday-noise-cancelling-headphones: null}

leaving home:
  name: {en: leaving home, es: se va de casa}
  weight: leads
  because: {en: 'Something they will need, or a bit of home to take along.', es: 'Algo que va a necesitar, o un trozo de casa para llevar.'}
  queries:
    en: [leaving home gift, first apartment essentials, compact tool kit]
    es: [regalo independizarse, básicos primer piso, kit herramientas básico]
  lacks: [space]
  avoid_words: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge, recliner, bean bag, treadmill, cabinet,
    standing easel, gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca, tumbona, puf, cinta de correr,
    vitrina]
  gifts: {family-recipe-notebook: null, first-home-tool-kit: null, open-when-letters: null, thick-cotton-towels: null, five-ingredient-cookbook: null, family-photo-blanket: null,
    good-grocery-credit: null, backpack-laundry-bag: null, compact-air-fryer: null}

exams:
  name: {en: studying for exams, es: prepara exámenes}
  because: {en: For the long study days and the breaks between., es: Para los días largos de estudio y sus descansos.}
  queries:
    en: [exam care package, pomodoro timer, pastel highlighters]
    es: [kit supervivencia exámenes, temporizador pomodoro, subrayadores pastel]
  avoid_traits: [noise]
  avoid_words: [graduation, congratulations, you passed, graduación, enhorabuena, aprobado]
  gifts: {study-break-snack-box: null, flip-focus-timer: null, soft-filter-earplugs: null, soft-tone-dual-highlighters: null, credit-at-their-roaster: null, heat-and-eat-meal-credit: null,
    desk-mug-warmer: null, everyday-noise-cancelling-headphones: null}

graduation:
  name: {en: graduating, es: se gradúa}
  because: {en: It marks the day and lasts into what comes next., es: Recuerda el día y dura para lo que viene.}
  queries:
    en: [graduation gift, engraved pen, diploma frame]
    es: [regalo de graduación, bolígrafo grabado, marco para título]
  avoid_words: [back to school, exam prep, study planner, vuelta al cole, preparación de exámenes, planificador de estudio]
  gifts: {engraved-ballpoint: null, slim-dress-watch: null, diploma-frame: null, engraved-coordinates-keyring: null, smart-laptop-bag: null, open-when-letters: null,
    initialed-work-notebook: null, group-video-tribute: null, graduate-carry-on-case: null}

moving:
  name: {en: moving house, es: está de mudanza}
  cues: [mudanza]
  because: {en: 'Help with the move, and next to nothing to pack.', es: Ayuda con la mudanza y casi nada que embalar.}
  queries:
    en: [moving gift, meal delivery gift card, heavy duty moving bags]
    es: [regalo mudanza, tarjeta regalo comida a domicilio, bolsas de mudanza resistentes]
  lacks: [space]
  avoid_traits: [decor, plants]
  avoid_words: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge, recliner, bean bag, treadmill, cabinet,
    standing easel, vase, glassware, dinnerware, decanter, gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca,
    tumbona, puf, cinta de correr, vitrina, jarrón, cristalería, vajilla, decantador]
  gifts: {heat-and-eat-meal-credit: null, new-address-stamp: null, zip-moving-totes: null, first-home-tool-kit: null, professional-home-clean: null, engraved-coordinates-keyring: null,
    handyman-hours: null, one-handed-snack-box: null}

new home:
  name: {en: has a new home, es: estrena casa}
  weight: leads
  cues: [housewarming, new house, new apartment, new flat, casa nueva]
  because: {en: It helps a new place feel like home., es: Ayuda a que la casa nueva se sienta hogar.}
  queries:
    en: [housewarming gift, personalized doormat, engraved serving board]
    es: [regalo casa nueva, felpudo personalizado, tabla de servir grabada]
  gifts: {personalized-doormat: null, engraved-wood-serving-board: null, washed-linen-tea-towels: null, watercolor-house-portrait: null, hardy-pothos: null, first-home-tool-kit: null,
    new-address-stamp: null, soft-woven-cotton-throw: null, new-harvest-olive-oil: null}

moving abroad:
  name: {en: moving abroad, es: se muda al extranjero}
  weight: leads
  cues: [emigrating, moving overseas]
  because: {en: 'It packs small and is useful on arrival, or a reminder of home.', es: 'Ocupa poco y sirve al llegar, o le recuerda a casa.'}
  queries:
    en: [moving abroad gift, universal travel adapter, custom hometown map print]
    es: [regalo despedida extranjero, adaptador universal de viaje, lámina mapa ciudad personalizado]
  lacks: [space]
  avoid_traits: [plants, kitchen, blades]
  avoid_words: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge, recliner, bean bag, treadmill, cabinet,
    standing easel, vase, glassware, framed, lamp, seeds, box set, local membership, gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza,
    invernadero, ahumador, vinoteca, tumbona, puf, cinta de correr, vitrina, jarrón, cristalería, enmarcado, lámpara, semillas, colección completa]
  gifts: {open-when-letters: null, hometown-map-print: null, universal-usb-c-adapter: null, layflat-family-photo-book: null, new-country-culture-guide: null, engraved-coordinates-keyring: null,
    travel-esim-credit: null, native-speaker-conversation-lessons: null, fare-home-credit: null}

homesick:
  name: {en: misses home, es: extraña su tierra}
  tone: gentle
  weight: leads
  because: {en: 'A little piece of home, where they are now.', es: 'Un pedacito de casa, allí donde está ahora.'}
  queries:
    en: [taste of home snack box, custom hometown map print, custom photo blanket]
    es: [caja productos típicos, lámina mapa ciudad personalizado, manta personalizada con fotos]
  gifts: {tastes-of-home-box: null, hometown-map-print: null, open-when-letters: null, handwritten-recipe-towel: null, family-photo-blanket: null, home-region-cookbook: null,
    group-video-tribute: null, fare-home-credit: null}

long distance:
  name: {en: lives far away, es: vive lejos}
  because: {en: A way to feel closer between visits., es: Una forma de sentirse cerca entre visita y visita.}
  queries:
    en: [long distance gift, long distance touch lamps, open when letters]
    es: [regalo a distancia, lámparas a distancia, cartas ábrela cuando]
  avoid_words: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge, recliner, bean bag, treadmill, cabinet,
    standing easel, gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca, tumbona, puf, cinta de correr,
    vitrina]
  gifts: {open-when-letters: null, paired-touch-lamps: null, pass-back-and-forth-journal: null, layflat-family-photo-book: null, letterbox-flowers: null, recorded-voice-keepsake: null,
    two-time-zone-clock: null, fare-home-credit: null}

deployed:
  name: {en: away on deployment, es: está de misión}
  weight: leads
  because: {en: 'Small, tough and able to survive the mail.', es: 'Pequeño, resistente y capaz de aguantar el envío.'}
  queries:
    en: [military care package, metal wallet photo card, merino boot socks]
    es: [paquete regalo militar misión, tarjeta metálica foto cartera, calcetines merino para botas]
  excludes: [alcohol]
  lacks: [space]
  avoid_traits: [alcohol, candles, plants, decor, kitchen, outings, blades]
  avoid_words: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge, recliner, bean bag, treadmill, cabinet,
    standing easel, wine, beer, whisky, whiskey, bourbon, gin, vodka, rum, tequila, champagne, prosecco, cocktail, cocktails, liqueur, chocolate, aerosol, glass,
    pork, drone, power bank, streaming, fresh, gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca, tumbona,
    puf, cinta de correr, vitrina, vino, cerveza, ginebra, ron, champán, cava, cóctel, cócteles, licor, vermut, cristal, cerdo, dron, batería externa, fresco]
  gifts: {open-when-letters: null, mail-safe-snack-box: null, metal-wallet-photo: null, thick-merino-boot-socks: null, waterproof-playing-cards: null, contoured-blackout-mask: null,
    unscented-body-wipes: null, quick-dry-compact-towel: null, glare-free-waterproof-e-reader: null}

little space:
  name: {en: short on space, es: tiene poco espacio}
  cues: [small/tiny/studio + apartment/flat/room/house/space, downsizing, no space, poco espacio]
  because: {en: 'It takes up little room, or none.', es: Ocupa poco o nada.}
  queries:
    en: [space saving gift, collapsible kitchen set, experience gift voucher]
    es: [regalo que ocupa poco, utensilios de cocina plegables, bono regalo experiencia]
  lacks: [space]
  avoid_traits: [decor]
  avoid_words: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge, recliner, bean bag, treadmill, cabinet,
    standing easel, ornament, figurine, vase, box set, dinnerware, air fryer, slow cooker, turntable, weighted blanket, gigante, mueble, lámpara de pie, amasadora,
    cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca, tumbona, puf, cinta de correr, vitrina, adorno, figura, jarrón, colección completa, vajilla,
    freidora de aire, olla lenta, tocadiscos, manta con peso]
  unless_words: [collapsible, pocket, de bolsillo]
  gifts: {three-months-of-audiobooks: null, collapsible-kitchen-set: null, dinner-out-for-two: null, magnetic-rechargeable-lights: null, quick-dry-compact-towel: null,
    bean-to-bar-flight: null, two-cinema-tickets-by-email: null, glare-free-waterproof-e-reader: null}

minimalist:
  name: {en: prefers fewer things, es: prefiere tener pocas cosas}
  cues: [hates clutter, decluttering, minimalista]
  because: {en: 'Enjoyed fully, with nothing left to store.', es: Se disfruta entero y no deja nada que guardar.}
  queries:
    en: [experience gift voucher, gourmet consumable gift, audiobook gift subscription]
    es: [bono regalo experiencia, regalo gourmet, suscripción regalo audiolibros]
  lacks: [space]
  avoid_traits: [decor, novelty, mugs, toys]
  avoid_words: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge, recliner, bean bag, treadmill, cabinet,
    standing easel, figurine, ornament, trinket, collectible, keepsake, keyring, keychain, gadget, gigante, mueble, lámpara de pie, amasadora, cafetera espresso,
    horno de pizza, invernadero, ahumador, vinoteca, tumbona, puf, cinta de correr, vitrina, figura, adorno, baratija, coleccionable, recuerdo, llavero]
  gifts: {dinner-out-for-two: null, new-harvest-olive-oil: null, bean-to-bar-flight: null, massage-of-their-choice: null, two-cinema-tickets-by-email: null, three-months-of-audiobooks: null,
    tree-planted-in-their-name: null, art-museum-year-membership: null}

has everything:
  name: {en: has everything, es: lo tiene todo}
  because: {en: The kind of thing people don't buy for themselves., es: De esas cosas que nadie se compra.}
  queries:
    en: [unique personalized gift, unusual experience gift, gourmet tasting box]
    es: [regalo original personalizado, experiencia original regalo, caja degustación gourmet]
  avoid_traits: [mugs]
  avoid_words: [gift set, keychain, socks, set de regalo, llavero, calcetines]
  unless_words: [personalized, custom, personalizado, personalizados]
  gifts: {group-video-tribute: null, hometown-hidden-history-walk: null, ancestor-photo-restoration: null, typewritten-commissioned-poem: null, birthday-front-pages-book: null,
    finishing-salt-flight: null, alpaca-walk: null, magazine-from-their-birth-month: null, pick-a-cause-card: null}

always cold:
  name: {en: always cold, es: siempre tiene frío}
  cues: [feels the cold, friolera, friolero]
  because: {en: For someone who is never quite warm enough., es: Para quien nunca acaba de entrar en calor.}
  queries:
    en: [heated throw blanket, rechargeable hand warmers, sheepskin slippers]
    es: [manta eléctrica sofá, calentador de manos recargable, zapatillas piel de oveja]
  avoid_words: [cooling, neck fan, ice roller, cold plunge, refrescante, ventilador, rodillo de hielo, baño de hielo]
  gifts: {heated-throw: null, rechargeable-hand-warmers: null, extra-long-hot-water-bottle: null, sheepskin-slippers: null, thick-merino-boot-socks: null, oversized-blanket-hoodie: null,
    fleece-fingerless-gloves: null, battery-heated-vest: null}

always hot:
  name: {en: always too warm, es: siempre tiene calor}
  cues: [hot flashes, hot flushes, runs hot]
  because: {en: For someone who is always looking for a breeze., es: Para quien siempre anda buscando el fresco.}
  queries:
    en: [cooling blanket, rechargeable neck fan, quiet bedside fan]
    es: [manta refrescante, ventilador de cuello, ventilador silencioso mesilla]
  avoid_traits: [wool]
  avoid_words: [heated, fleece, sherpa, flannel, hot water bottle, hand warmers, weighted blanket, blanket hoodie, sauna, sheepskin, menopause, calefactable, polar,
    borreguito, franela, bolsa de agua caliente, calentador de manos, manta con peso, manta eléctrica, menopausia]
  unless_words: [cooling, refrescante]
  gifts: {bladeless-neck-fan: null, cool-touch-blanket: null, quiet-bedside-fan: null, insulated-straw-bottle: null, cooling-neck-towels: null, fresh-cotton-sheets: null,
    milonga-hand-fan: null}

loses things:
  name: {en: loses things, es: lo pierde todo}
  cues: [loses/losing/misplaces + keys/wallet/phone/everything/things]
  because: {en: Less time spent hunting for keys., es: Menos tiempo buscando las llaves.}
  queries:
    en: [bluetooth key finder, wallet tracker card, key holder shelf]
    es: [localizador de llaves, tarjeta localizadora cartera, colgador de llaves con estante]
  avoid_words: [earbuds, stud earrings, cufflinks, auriculares de botón, pendientes de botón, gemelos]
  gifts: {bluetooth-key-finder: null, wallet-tracker-card: null, entryway-key-shelf: null, remote-item-finder: null, catch-all-valet-tray: null, crossbody-phone-strap: null,
    long-battery-smartwatch: null}

always late:
  name: {en: often running late, es: suele llegar tarde}
  because: {en: A friendly hand with getting out of the door., es: Una ayuda amable para salir de casa a tiempo.}
  queries:
    en: [visual timer, sunrise alarm clock, vibrating reminder watch]
    es: [temporizador visual, despertador luz amanecer, reloj con alarma vibración]
  gifts: {sunrise-wake-up-light: null, visual-countdown-timer: null, classic-resin-digital-watch: null, waterproof-shower-clock: null, leakproof-commuter-tumbler: null,
    vibrating-reminder-watch: null, entryway-key-shelf: null, long-battery-smartwatch: null}

forgetful:
  name: {en: a little forgetful, es: se le olvidan las cosas}
  because: {en: It does some of the remembering for them., es: Se encarga de recordar algunas cosas.}
  queries:
    en: [magnetic weekly planner, key finder, smart speaker reminders]
    es: [planificador semanal magnético, localizador de llaves, altavoz inteligente]
  avoid_traits: [candles]
  avoid_words: [dementia, alzheimer, senior moment, brain training, bonsai, demencia, alzhéimer, entrenamiento mental, bonsái]
  unless_words: [flameless, sin llama]
  gifts: {voice-assistant-speaker: null, fridge-week-planner: null, bluetooth-key-finder: null, reusable-doorknob-checklist: null, family-photo-calendar: null, vibrating-reminder-watch: null,
    pocket-memo-books: null}

phone always dead:
  name: {en: phone is always dead, es: siempre sin batería}
  because: {en: So there is some charge left when it matters., es: Para que le quede batería cuando haga falta.}
  queries:
    en: [mini power bank built in cable, wireless charging stand, keychain charging cable]
    es: [batería externa con cable integrado, base de carga inalámbrica, cable de carga llavero]
  gifts: {plug-in-mini-power-bank: null, slim-pocket-power-bank: null, bedside-charging-stand: null, keyring-charging-cable: null, gan-multiport-charger: null, ten-foot-charging-cable: null,
    magnetic-car-charger-mount: null, folding-solar-charger: null}

disorganised:
  name: {en: could use some order, es: le vendría bien algo de orden}
  cues: [disorganized, messy]
  because: {en: It gives everyday things a place to go., es: Da un sitio a las cosas de cada día.}
  queries:
    en: [entryway organizer, magnetic weekly planner, bag organizer insert]
    es: [organizador de entrada, planificador semanal magnético, organizador de bolso]
  avoid_words: [figurine, trinket, hoarder, slob, figura, baratija, diógenes, desastre]
  gifts: {entryway-key-shelf: null, fridge-week-planner: null, bag-organizer-insert: null, pocket-label-maker: null, catch-all-valet-tray: null, glass-desk-whiteboard: null,
    travel-cable-organizer: null, home-organizer-session: null}

can't cook:
  name: {en: not much of a cook, es: no se le da la cocina}
  because: {en: A good meal with very little skill needed., es: Comer bien sin apenas saber cocinar.}
  queries:
    en: [easy cookbook for beginners, compact air fryer, meal kit gift card]
    es: [libro de cocina fácil principiantes, freidora de aire compacta, tarjeta regalo kit de recetas]
  avoid_words: [sous vide, mandoline, pasta machine, plating, fermentation, chef's knife, sourdough, molecular, stand mixer, mandolina, máquina de pasta, emplatar,
    fermentación, cuchillo de chef, masa madre, amasadora]
  unless_words: [beginner, beginners, principiantes]
  gifts: {five-ingredient-cookbook: null, compact-air-fryer: null, meal-kit-week: null, toasted-sandwich-press: null, one-switch-rice-cooker: null, heat-and-eat-meal-credit: null,
    pull-cord-chopper: null, compact-slow-cooker: null}

no time:
  name: {en: short on time, es: no tiene tiempo}
  because: {en: It saves time or fits into the gaps., es: Ahorra tiempo o cabe en los ratos sueltos.}
  queries:
    en: [time saving gift, meal delivery gift card, house cleaning gift certificate]
    es: [regalo para ahorrar tiempo, tarjeta regalo comida a domicilio, bono limpieza a domicilio]
  avoid_words: [1000 piece, 2000 piece, model kit, sourdough, bonsai, brewing kit, campaign, time management, 1000 piezas, 2000 piezas, maqueta, masa madre, bonsái,
    kit de cerveza, campaña, gestión del tiempo]
  gifts: {heat-and-eat-meal-credit: null, professional-home-clean: null, leakproof-commuter-tumbler: null, wash-and-fold-credit: null, three-months-of-audiobooks: null,
    eucalyptus-shower-steamers: null, pull-cord-chopper: null, single-cup-drip-bags: null, robot-vacuum: null}

out in the dark:
  name: {en: often out after dark, es: sale cuando está oscuro}
  because: {en: For seeing and being seen after dark., es: Para ver y que le vean de noche.}
  queries:
    en: [led reflective vest, rechargeable headlamp, keychain flashlight]
    es: [chaleco reflectante led, linterna frontal recargable, linterna llavero]
  avoid_words: [pepper spray, stun gun, noise canceling, noise cancelling, espray de pimienta, táser, cancelación de ruido]
  gifts: {night-running-light-vest: null, rechargeable-light-beanie: null, keyring-flashlight: null, glowing-led-armbands: null, rechargeable-trail-headlamp: null,
    personal-safety-alarm: null, reflective-shell-jacket: null}

struggles with tech:
  name: {en: prefers simple technology, es: prefiere la tecnología sencilla}
  cues: [not tech savvy, technophobe]
  because: {en: No passwords or menus to wrestle with., es: Sin contraseñas ni menús con que pelearse.}
  queries:
    en: [simple radio large dial, big button tv remote, printed photo calendar]
    es: [radio analógica sencilla, mando tv botones grandes, calendario con fotos impreso]
  avoid_traits: [screens]
  avoid_words: [smart, smartwatch, app, bluetooth, wifi, wi-fi, download, streaming, online, drone, vr, programmable, e-gift, for dummies, inteligente, descarga,
    en línea, dron, realidad virtual, programable, para torpes]
  unless_words: [no app, no wifi, sin app, sin wifi]
  gifts: {printed-family-newsletter: null, simple-dial-radio: null, layflat-family-photo-book: null, big-button-remote: null, patient-tech-lesson: null, picture-guide-to-their-phone: null,
    family-photo-calendar: null, remote-item-finder: null}

left-handed:
  name: {en: left-handed, es: usa la mano izquierda}
  cues: [lefty, zurdo, zurda]
  because: {en: 'Made for the left hand, for once.', es: 'Hecho, por una vez, para la mano izquierda.'}
  queries:
    en: [left handed gifts, left handed scissors, left handed fountain pen]
    es: [regalos para zurdos, tijeras para zurdos, pluma para zurdos]
  avoid_words: [right handed, right hand, scissors, shears, can opener, golf club, golf glove, fielder's glove, baseball glove, ergonomic mouse, oblique, acoustic
      guitar, electric guitar, para diestros, mano derecha, tijeras, abrelatas, palo de golf, guante de golf, guante de béisbol, ratón ergonómico, oblicuo, guitarra
      acústica, guitarra eléctrica]
  unless_words: [left handed, left hand, lefty, ambidextrous, zurdos, zurdo, zurda, ambidiestro]
  gifts: {left-handed-scissors: null, left-handed-fountain-pen: null, quick-dry-pens: null, left-handed-kitchen-set: null, left-handed-notebook: null, left-handed-mouse: null}

sober:
  name: {en: doesn't drink, es: no bebe alcohol}
  weight: limits
  cues: [teetotal, sobriety, recovering alcoholic]
  because: {en: Nothing to do with alcohol., es: No tiene nada que ver con el alcohol.}
  queries:
    en: [craft soda sampler, loose leaf tea gift, drinking chocolate gift]
    es: [refrescos artesanos surtido, regalo té a granel, chocolate a la taza regalo]
  excludes: [alcohol]
  avoid_traits: [alcohol]
  avoid_words: [wine, beer, whisky, whiskey, bourbon, gin, vodka, rum, tequila, champagne, prosecco, cocktail, cocktails, liqueur, corkscrew, decanter, hip flask,
    shot glass, bartender, bar tools, drinking game, hangover, pub, bitters, brewery, distillery, vineyard, vino, cerveza, ginebra, ron, champán, cava, cóctel, cócteles,
    licor, vermut, sacacorchos, decantador, petaca, chupito, coctelera, juego de beber, resaca, bodega, cervecería, destilería, viñedo]
  gifts: {craft-soda-sampler: null, blooming-tea-flowers: null, single-origin-coffee-trio: null}

vegan:
  name: {en: vegan, es: sigue una dieta vegana}
  weight: limits
  cues: [vegano, vegana]
  because: {en: Made without animal products., es: Sin productos de origen animal.}
  queries:
    en: [vegan gift box, vegan chocolates, vegan cookbook]
    es: [cesta regalo vegana, bombones veganos, libro de cocina vegana]
  excludes: [animal products]
  avoid_traits: [meat, dairy, leather, wool]
  avoid_words: [meat, beef, steak, bacon, jerky, salami, ham, sausage, charcuterie, brisket, butchery, wild game, smoked salmon, seafood, caviar, gelatin, cheese,
    milk chocolate, butter, egg, honey, beeswax, leather, suede, wool, merino, cashmere, silk, sheepskin, goose down, feather, fur, pearl, boar bristle, zoo, fishing,
    hunting, carne, ternera, chuletón, beicon, cecina, chorizo, jamón, salchichón, embutido, embutidos, carnicería, salmón ahumado, marisco, gelatina, queso, chocolate
      con leche, mantequilla, huevo, miel, cera de abeja, cuero, de piel, lana, cachemira, seda, plumón, perlas, pesca, caza]
  unless_words: [vegan, plant based, faux, vegano, vegana, veganos, veganas, vegetal, sintética, sintético]
  gifts: {vegan-chocolate-box: null, vegan-one-pan-cookbook: null, new-harvest-olive-oil: null}

vegetarian:
  name: {en: vegetarian, es: no come carne}
  weight: limits
  cues: [vegetariano, vegetariana]
  because: {en: No meat or fish involved., es: Sin carne ni pescado.}
  queries:
    en: [vegetarian gift basket, vegetarian cookbook, spice gift set]
    es: [cesta regalo vegetariana, libro de cocina vegetariana, set de especias regalo]
  excludes: [meat]
  avoid_traits: [meat]
  avoid_words: [meat, beef, steak, bacon, jerky, salami, ham, sausage, charcuterie, brisket, butchery, wild game, smoked salmon, seafood, caviar, gelatin, hunting,
    carne, ternera, chuletón, beicon, cecina, chorizo, jamón, salchichón, embutido, embutidos, carnicería, salmón ahumado, marisco, gelatina, caza]
  unless_words: [vegetarian, vegan, plant based, meat free, vegetariano, vegetariana, vegano, vegana, vegetal, sin carne]
  gifts: {vegetarian-feasts-cookbook: null, world-spice-blend-tins: null}

diabetic:
  name: {en: has diabetes, es: tiene diabetes}
  weight: limits
  cues: [diabetes, diabético, diabética]
  because: {en: A treat that isn't built on sugar., es: Un capricho que no depende del azúcar.}
  queries:
    en: [loose leaf tea gift, olive oil gift, spice gift set]
    es: [regalo té a granel, aceite de oliva regalo, set de especias regalo]
  excludes: [sweets]
  avoid_traits: [sweets]
  avoid_words: [cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, candy, chocolate, chocolates, fudge, cookies, cake, honey,
    syrup, jam, caramel, shortbread, soda, liqueur, weight loss, foot spa, heated foot, cura, milagroso, suplemento, cristales curativos, magnetoterapia, caramelos,
    golosinas, bombones, galletas, tarta, miel, sirope, mermelada, turrón, refrescos, licor, adelgazar, spa de pies, pies con calor]
  gifts: {new-harvest-olive-oil: null, blooming-tea-flowers: null}

gluten free:
  name: {en: eats gluten-free, es: no toma gluten}
  weight: limits
  cues: [celiac, coeliac, celíaco, celíaca]
  because: {en: 'Chosen to leave out gluten, though the label is worth a check.', es: 'Elegido para evitar el gluten, aunque conviene mirar la etiqueta.'}
  queries:
    en: [certified gluten free gift box, gluten free cookbook, gluten free bakery gift]
    es: [cesta regalo sin gluten, libro de cocina sin gluten, repostería sin gluten regalo]
  excludes: [gluten]
  avoid_traits: [gluten]
  avoid_words: [bread, sourdough, pasta, pizza, cookies, biscuits, shortbread, cake, brownies, croissant, crackers, pretzels, beer, brewery, ramen, dumpling, wheat,
    flour, afternoon tea, pan, masa madre, galletas, bizcocho, tarta, cruasán, cerveza, cervecería, empanadillas, trigo, harina]
  unless_words: [gluten free, sin gluten]
  gifts: {gluten-free-bakery-box: null, new-harvest-olive-oil: null}

scent sensitive:
  name: {en: sensitive to scents, es: le molestan los olores}
  weight: limits
  cues: [fragrance/scent/perfume/smells + sensitive/sensitivity/allergy/allergic]
  because: {en: No added fragrance., es: Sin perfume añadido.}
  queries:
    en: [fragrance free gift set, unscented hand cream, flameless candles]
    es: [set regalo sin perfume, crema de manos sin perfume, velas led sin llama]
  excludes: [scent]
  avoid_traits: [scent]
  avoid_words: [scented, perfume, cologne, fragrance, incense, diffuser, essential oil, aromatherapy, lavender, eucalyptus, bath bomb, potpourri, lilies, wax melts,
    perfumado, perfumada, aromática, colonia, fragancia, incienso, difusor, aceite esencial, aromaterapia, lavanda, eucalipto, bomba de baño, popurrí, lirios, cera
      perfumada]
  unless_words: [unscented, fragrance free, sin perfume, sin fragancia, sin olor]
  gifts: {unscented-balm-set: null, fragrance-free-barrier-set: null, flameless-timer-candles: null}

training for an event:
  name: {en: training for an event, es: entrena para una prueba}
  because: {en: For the weeks of training and the rest in between., es: Para las semanas de entrenamiento y sus descansos.}
  queries:
    en: [athlete recovery gift, mini massage gun, foam roller]
    es: [regalo recuperación deportista, mini pistola de masaje, rodillo de espuma]
  avoid_words: [weight loss, finisher, supplement, adelgazar, suplemento]
  gifts: {foam-roller: null, mini-percussion-massager: null, anti-blister-merino-running-socks: null, massage-of-their-choice: null, training-diary: null, cushioned-recovery-slides: null,
    mineral-bath-soak-trio: null, race-medal-and-bib-hanger: null}

big trip:
  name: {en: has a big trip ahead, es: prepara un gran viaje}
  because: {en: Light to carry and useful on the way., es: Pesa poco y sirve por el camino.}
  queries:
    en: [travel essentials gift, compression packing cubes, universal travel adapter]
    es: [regalo para viajeros, organizadores de maleta, adaptador universal de viaje]
  avoid_traits: [plants, decor]
  avoid_words: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge, recliner, bean bag, treadmill, cabinet,
    standing easel, gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca, tumbona, puf, cinta de correr,
    vitrina]
  gifts: {compression-packing-cubes: null, universal-usb-c-adapter: null, trip-journal: null, travel-esim-credit: null, slim-pocket-power-bank: null, quick-dry-compact-towel: null,
    airport-lounge-pass: null, clamshell-carry-on-backpack: null}

learning to drive:
  name: {en: learning to drive, es: aprende a conducir}
  because: {en: For the practice now and the first drives alone., es: Para las prácticas de ahora y los primeros viajes a solas.}
  queries:
    en: [new driver gift, driving lesson gift certificate, roadside emergency kit]
    es: [regalo conductor novel, bono clase de conducir, kit emergencia coche]
  avoid_traits: [alcohol]
  avoid_words: [supercar, radar detector, bad driver, you passed, superdeportivo, detector de radares, mal conductor, aprobado]
  gifts: {driving-lesson-voucher: null, first-car-keyring: null, roadside-kit: null, fuel-credit: null, magnetic-car-charger-mount: null, car-seat-gap-organizer: null,
    keyring-flashlight: null, polarized-acetate-sunglasses: null, compact-dash-cam: null}

new relationship:
  name: {en: newly together, es: lleváis poco tiempo}
  because: {en: 'Thoughtful without being too much, too soon.', es: 'Un detalle pensado, sin ir demasiado deprisa.'}
  queries:
    en: [date night gift, two player card game, artisan chocolate tasting]
    es: [plan para dos regalo, juego de cartas para dos, cata de chocolate artesano]
  avoid_words: [engagement, promise ring, diamond, wedding, wife, husband, forever, soulmate, anniversary, lingerie, love about, mr and mrs, family, locket, compromiso,
    alianza, diamante, boda, esposa, esposo, para siempre, alma gemela, aniversario, lencería, familia, guardapelo]
  gifts: {two-cinema-tickets-by-email: null, bean-to-bar-flight: null, mini-golf-for-two: null, small-venue-gig-for-two: null, letterbox-flowers: null, exit-one-night-escape-box: null,
    sushi-go-drafting-game: null, comedy-club-night: null, wheel-throwing-evening-for-two: null}

barely know them:
  name: {en: you don't know them well, es: apenas le conoces}
  because: {en: Easy to like without knowing their taste., es: Gusta fácilmente sin conocer sus gustos.}
  queries:
    en: [gourmet chocolate gift box, insulated tumbler, coffee shop gift card]
    es: [caja de bombones gourmet, vaso térmico, tarjeta regalo cafetería]
  avoid_traits: [clothing, jewelry, cosmetics, alcohol, novelty]
  avoid_words: [perfume, cologne, romantic, lingerie, pajamas, religious, political, weight loss, colonia, romántico, lencería, pijama, religioso, político, adelgazar]
  gifts: {bean-to-bar-flight: null, leakproof-commuter-tumbler: null, local-bookshop-e-gift: null, desk-succulent-in-a-pot: null, shortbread-keepsake-tin: null, new-harvest-olive-oil: null,
    windproof-compact-umbrella: null, chocolatier-praline-box: null, soft-woven-cotton-throw: null}

host:
  name: {en: is hosting you, es: te recibe en su casa}
  weight: leads
  because: {en: A thank-you they can enjoy after the guests have gone., es: Un agradecimiento para disfrutar cuando se vayan las visitas.}
  queries:
    en: [host gift, extra virgin olive oil gift, linen tea towels]
    es: [regalo para anfitriones, aceite de oliva virgen extra regalo, paños de cocina de lino]
  avoid_traits: [clothing]
  avoid_words: [cleaning, air freshener, etiquette, limpieza, ambientador, protocolo]
  gifts: {new-harvest-olive-oil: null, chocolatier-praline-box: null, washed-linen-tea-towels: null, hand-dipped-beeswax-tapers: null, cheese-pairing-preserves: null,
    potted-moth-orchid: null, finishing-salt-flight: null, marble-cheese-board-knives: null}

wedding:
  name: {en: getting married, es: se casa}
  weight: leads
  cues: [getting married, engaged, boda]
  because: {en: Something for the life they are making together., es: Algo para la vida que construyen en común.}
  queries:
    en: [wedding gift for couple, engraved serving board, custom star map print]
    es: [regalo de boda pareja, tabla de servir grabada, mapa estelar personalizado]
  avoid_words: [divorce, game over, ball and chain, for one, funeral, divorcio, para uno]
  gifts: {engraved-wood-serving-board: null, honeymoon-fund-gift: null, night-sky-date-print: null, stonewashed-linen-tablecloth: null, brass-floating-glass-frame: null,
    scratch-off-date-cards: null, dated-ceramic-keepsake: null, dinner-out-for-two: null, heirloom-enameled-casserole: null}
