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
  gifts:
    soup-and-bread-delivery: {en: Cooking is the last thing on their mind just now., es: 'Ahora mismo, cocinar es lo último en lo que piensa.'}
    engraved-memory-box: {en: The small things that matter can wait here until they want to look., es: Las pequeñas cosas que importan esperan aquí hasta que quiera
        verlas.}
    remembrance-rose-bush: {en: It will still be flowering long after the cards have stopped., es: Seguirá floreciendo cuando ya no lleguen mensajes.}
    handwritten-recipe-towel: {en: Familiar handwriting can feel almost like a voice., es: Una letra conocida se parece mucho a una voz.}
    photo-locket: {en: A way to take someone along without having to explain., es: Una forma de llevar a alguien consigo sin dar explicaciones.}
    letters-to-remember-journal: {en: 'There is no hurry: it is there for whenever a memory comes.', es: 'No hay prisa: estará ahí cuando llegue un recuerdo.'}
    pocket-hug-token: {en: It keeps them company at the moments when you can't., es: Le acompaña en los momentos en que tú no puedes.}
    memorial-wind-chime: {en: Each breeze brings a quiet moment to remember., es: Cada brisa trae un momento tranquilo para recordar.}
    boy-mole-fox-horse: {en: Gentle company for days when a whole chapter is too much., es: Compañía amable para días en que un capítulo entero es demasiado.}
    forget-me-not-pot: {en: Something small to look after while remembering., es: Algo pequeño que cuidar mientras recuerda.}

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
  gifts:
    pet-memorial-portrait: {en: It shows you know that this was one of the family., es: Demuestra que sabes que era parte de la familia.}
    pet-likeness-keyring: {en: That dear face still comes along on every outing., es: Esa carita querida sigue acompañándole a todas partes.}
    pet-collar-memorial-frame: {en: Some things are too precious to leave in a drawer., es: Hay cosas demasiado queridas para dejarlas en un cajón.}
    pet-memorial-stone: {en: It gives them somewhere to go and say hello., es: Le da un lugar al que acercarse a saludar.}
    shelter-gift-in-memory: {en: All that love goes on doing some good., es: Todo ese cariño sigue haciendo el bien.}
    forget-me-not-pot: {en: 'A gentle way to say goodbye, and to remember when it flowers.', es: Una forma dulce de despedirse y de recordar cuando florezca.}
    layflat-family-photo-book: {en: It brings back the happy days they had together., es: Devuelve los días felices que compartieron.}
    engraved-memory-box: {en: A tag and a favorite photo can stay together for good., es: Su placa y una foto favorita quedan juntas para siempre.}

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
  gifts:
    soup-and-bread-delivery: {en: It looks after them without asking them to talk., es: Es una forma de cuidar sin pedirle que hable.}
    forget-me-not-necklace: {en: 'It says you remember too, and nobody else need know.', es: 'Dice que tú también lo recuerdas, sin que nadie más lo sepa.'}
    plain-remembrance-candle: {en: It marks a loss that can be hard to put into words., es: Honra una pérdida difícil de poner en palabras.}
    soft-woven-cotton-throw: {en: Something to wrap up in for as long as they need., es: Algo con lo que arroparse todo el tiempo que necesite.}
    pocket-hug-token: {en: Quiet company for the moments when words don't help., es: Compañía callada para cuando las palabras no ayudan.}
    heat-and-eat-meal-credit: {en: One less thing to face at the end of the day., es: Una cosa menos que afrontar al final del día.}
    cloud-soft-socks: {en: A little tenderness that needs no reply., es: Un poco de ternura que no pide respuesta.}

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
  gifts:
    layflat-family-photo-book: {en: 'A shared life, there to leaf through whenever they wish.', es: 'Una vida compartida, para hojearla cuando quiera.'}
    remembrance-rose-bush: {en: 'Something living to tend, with their love in mind.', es: Algo vivo que cuidar pensando en su amor.}
    window-bird-feeder: {en: A little life and company at breakfast time., es: Un poco de vida y compañía a la hora del desayuno.}
    engraved-memory-box: {en: The keepsakes of a life together deserve a place of their own., es: Los recuerdos de una vida en común merecen su propio lugar.}
    family-photo-calendar: {en: A daily reminder of how many people hold them dear., es: Un recordatorio diario de cuánta gente le quiere.}
    heat-and-eat-meal-credit: {en: For evenings when cooking feels like too much., es: Para las noches en que cocinar se hace cuesta arriba.}
    letters-to-remember-journal: {en: They know stories that nobody else can tell., es: Conoce historias que nadie más puede contar.}
    family-fed-digital-frame: {en: Loved faces drop in all through the day., es: Las caras queridas se asoman a lo largo del día.}
    handyman-hours: {en: The house is a lot to see to just now., es: 'Ahora mismo, ocuparse de la casa es mucho.'}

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
  gifts:
    open-when-letters: {en: You can be there at two in the morning without being called., es: Puedes estar ahí de madrugada sin que tenga que llamarte.}
    letterbox-flowers: {en: A reminder that love comes from many directions., es: Un recordatorio de que el cariño llega de muchos sitios.}
    beginner-pottery-class-seat: {en: Something new that belongs to them alone., es: Algo nuevo que le pertenece solo a su propia historia.}
    massage-of-their-choice: {en: An hour in which they are the one being looked after., es: Una hora para dejarse cuidar.}
    fresh-cotton-sheets: {en: A fresh start they can feel every night., es: Un nuevo comienzo que se nota cada noche.}
    drinking-chocolate-flakes: {en: Some evenings call for the sofa and something sweet., es: Hay noches que piden sofá y algo dulce.}
    cloud-soft-socks: {en: For staying in and being kind to themselves., es: Para quedarse en casa y tratarse con cariño.}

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
  gifts:
    group-video-tribute: {en: 'Everyone can visit at once, and nobody tires them out.', es: Todos pueden visitarle a la vez sin que se canse.}
    washable-fleece-lap-blanket: {en: A bit of comfort that goes wherever they rest., es: Un poco de abrigo allí donde descanse.}
    three-months-of-audiobooks: {en: 'Somewhere else to go, even with their eyes closed.', es: 'Otro lugar al que ir, incluso con los ojos cerrados.'}
    layflat-family-photo-book: {en: 'Good days to look at, and something else to talk about.', es: Días buenos que mirar y otro tema del que hablar.}
    front-opening-soft-wrap: {en: As close to a hug as you can leave behind after a visit., es: Lo más parecido a un abrazo que puedes dejar tras la visita.}
    backrest-reading-pillow: {en: It makes quiet days in bed a little kinder., es: Hace algo más amables los días de cama.}
    cloud-soft-socks: {en: A small comfort that takes no energy at all., es: Un pequeño gusto que no exige ninguna energía.}
    professional-home-clean: {en: Their energy can go on the things that matter., es: Así guarda su energía para lo que importa.}
    unscented-balm-set: {en: A little care that is easy to accept on any day., es: Un pequeño cuidado que se agradece cualquier día.}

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
  gifts:
    three-months-of-audiobooks: {en: A good story makes a long appointment shorter., es: Una buena historia acorta una cita larga.}
    washable-fleece-lap-blanket: {en: 'Treatment rooms can be chilly, and this feels like home.', es: 'En las salas de tratamiento puede hacer frío, y esto sabe a
        casa.'}
    front-opening-soft-wrap: {en: Warmth that leaves their arms free during appointments., es: Abriga y deja los brazos libres durante las citas.}
    professional-home-clean: {en: Good days are too precious to spend on housework., es: Los días buenos valen demasiado para gastarlos limpiando.}
    cloud-soft-socks: {en: Something soft for the resting days in between., es: Algo suave para los días de descanso entre sesiones.}
    unscented-balm-set: {en: A bit of pampering for a time when scents can be too much., es: Un mimo para una época en que los olores pueden molestar.}
    ride-credit: {en: Getting there and back is one less thing to arrange., es: Ir y volver es una cosa menos que organizar.}
    boy-mole-fox-horse: {en: 'A page at a time is enough, and none of them gives advice on treatment.', es: 'Basta una página cada vez, y ninguna habla de tratamientos.'}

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
  gifts:
    three-months-of-audiobooks: {en: Resting is easier when they want to know what happens next., es: Descansar cuesta menos si quiere saber qué pasa después.}
    backrest-reading-pillow: {en: No more rebuilding a pile of pillows every hour., es: Se acabó rehacer la pila de almohadas cada hora.}
    heat-and-eat-meal-credit: {en: They can keep their feet up right through dinner time., es: Puede seguir descansando también a la hora de cenar.}
    gooseneck-tablet-holder: {en: A film marathon with nothing to hold up., es: Un maratón de películas sin sostener nada.}
    cushioned-lap-tray: {en: The sofa can be dining room and desk for a while., es: El sofá puede ser comedor y escritorio por un tiempo.}
    coloring-book-and-pencils: {en: Something to show for a slow afternoon., es: Algo bonito que sacar de una tarde lenta.}
    comedy-wildlife-book: {en: Good cheer for days when resting gets dull., es: Buen humor para cuando el reposo aburre.}
    professional-home-clean: {en: The house gets done while they take it easy., es: La casa queda lista mientras se lo toma con calma.}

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
  gifts:
    washable-fleece-lap-blanket: {en: One thing on the bed that feels like home., es: Algo sobre la cama que recuerda a casa.}
    three-months-of-audiobooks: {en: Company for the hours between visits., es: Compañía para las horas entre visitas.}
    contoured-blackout-mask: {en: The lights on a ward never quite go out., es: En un hospital las luces nunca se apagan del todo.}
    group-video-tribute: {en: 'Visiting hours, whenever they want them.', es: Horario de visitas siempre que quiera.}
    ten-foot-charging-cable: {en: They can stay in touch without leaving the bed., es: Puede seguir en contacto sin salir de la cama.}
    front-opening-soft-wrap: {en: A hospital gown leaves the shoulders cold., es: La bata de hospital deja los hombros fríos.}
    true-wireless-earbuds: {en: A bit of privacy in a busy place., es: Un poco de intimidad en un lugar con mucho trajín.}
    unscented-balm-set: {en: 'Hospital air is dry, and small comforts count there.', es: El aire del hospital es seco y allí los detalles cuentan.}
    gooseneck-tablet-holder: {en: 'Their own little cinema, right by the pillow.', es: 'Su pequeño cine, junto a la almohada.'}
    sushi-go-drafting-game: {en: It fits on a bed table and gives visitors something to do., es: Cabe en la mesita de la cama y entretiene a las visitas.}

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
  gifts:
    heated-throw: {en: A warm place to retreat to on harder days., es: Un refugio cálido para los días más difíciles.}
    extra-long-hot-water-bottle: {en: Warmth that curls around wherever they want it., es: Calor que se adapta justo donde lo quiera.}
    three-months-of-audiobooks: {en: A pleasure that works in whatever position is comfortable., es: Un placer que se disfruta en la postura que le sea cómoda.}
    microwavable-shoulder-wrap: {en: A little comfort that is ready in two minutes., es: Un poco de bienestar listo en dos minutos.}
    page-turner-remote: {en: They can get comfortable once and stay that way., es: Puede acomodarse una vez y no moverse más.}
    professional-home-clean: {en: They can save their energy for things they enjoy., es: Puede guardar su energía para lo que disfruta.}
    book-pillow-stand: {en: They get the story without the weight of the book., es: Disfruta de la historia sin el peso del libro.}
    microwavable-lavender-plush: {en: Something warm to cuddle on a hard day., es: Algo cálido que abrazar en un día difícil.}
    backrest-reading-pillow: {en: A comfortable spot for the quieter days., es: Un sitio cómodo para los días más tranquilos.}
    cloud-soft-socks: {en: Softness that asks for no effort., es: Suavidad que no pide ningún esfuerzo.}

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
  gifts:
    wide-heating-pad: {en: Something warm to lean back on at the end of the day., es: Algo cálido en lo que recostarse al final del día.}
    extra-long-hot-water-bottle: {en: Long enough to warm their whole back at once., es: Tan larga que calienta toda la espalda a la vez.}
    massage-of-their-choice: {en: 'An hour of being looked after, at the pressure they choose.', es: 'Una hora de cuidados, con la presión que elija.'}
    lumbar-cushion: {en: It makes any chair a bit more like their favorite., es: Hace que cualquier silla se parezca a su favorita.}
    contoured-knee-pillow: {en: It helps with the nightly hunt for a comfortable position., es: Ayuda a encontrar una postura cómoda cada noche.}
    long-wooden-shoehorn: {en: One less bend every time they go out., es: Una vez menos que agacharse al salir de casa.}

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
  gifts:
    cooling-gel-cap: {en: For the times when they just want cool and dark., es: Para cuando solo quiere frescor y oscuridad.}
    contoured-blackout-mask: {en: 'A dark room, wherever they happen to be.', es: 'Una habitación a oscuras, esté donde esté.'}
    amber-bedside-lamp: {en: For evenings when the ceiling light is too much., es: Para las noches en que la luz del techo es demasiado.}
    soft-filter-earplugs: {en: They can stay at the table when it gets noisy., es: Puede seguir en la mesa aunque suba el ruido.}
    three-months-of-audiobooks: {en: Something to enjoy on days away from screens., es: Algo que disfrutar los días sin pantallas.}
    microwavable-shoulder-wrap: {en: An invitation to stop and let their shoulders drop., es: Una invitación a parar y soltar los hombros.}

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
  gifts:
    three-months-of-audiobooks: {en: 'Any book they like, whatever the size of the print.', es: 'El libro que quiera, sin importar el tamaño de la letra.'}
    voice-assistant-speaker: {en: 'They only have to ask, with no small buttons to find.', es: 'Solo tiene que pedirlo, sin buscar botones diminutos.'}
    recorded-voice-keepsake: {en: A family photo that they can listen to., es: Una foto de familia que se escucha.}
    bright-floor-lamp: {en: Good light makes a favorite chair more useful., es: 'Con buena luz, su sillón favorito da más de sí.'}
    tactile-dominoes: {en: Game night with no squinting., es: Tarde de juegos sin forzar la vista.}
    lighted-page-magnifier: {en: They can read their own mail in their own time., es: Puede leer su correo a su ritmo.}
    talking-watch: {en: No peering at a tiny dial., es: Sin tener que descifrar una esfera diminuta.}
    jumbo-index-cards: {en: They can think about the hand instead of the print., es: Puede pensar en la jugada y no en la letra.}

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
  gifts:
    recorded-voice-keepsake: {en: 'The people they love, in a form made for listening.', es: 'La gente que quiere, en un recuerdo hecho para escuchar.'}
    three-months-of-audiobooks: {en: A great narrator makes a good book even better., es: Un gran narrador mejora hasta un buen libro.}
    seventeen-key-kalimba: {en: 'It is all touch and sound, from the very first note.', es: Es todo tacto y sonido desde la primera nota.}
    bean-to-bar-flight: {en: 'The whole pleasure is in the snap, the smell and the taste.', es: 'Todo el placer está en el crujido, el aroma y el sabor.'}
    fragrant-herb-pots: {en: A little garden for the nose and the fingertips., es: Un pequeño jardín para el olfato y los dedos.}
    plain-cashmere-scarf: {en: A luxury that is all in how it feels., es: Un lujo que está todo en el tacto.}
    tactile-dominoes: {en: They can beat everyone on equal terms., es: Puede ganar a todos en igualdad de condiciones.}
    voice-assistant-speaker: {en: 'Music, news and stories with no screen in the way.', es: 'Música, noticias e historias sin pantallas de por medio.'}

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
  gifts:
    captioned-show-seats: {en: A night out where they won't miss a single joke., es: Una salida en la que no se perderá ni un chiste.}
    window-bird-feeder: {en: A daily show that needs no sound., es: Un espectáculo diario que no necesita sonido.}
    layflat-family-photo-book: {en: 'Family stories, told entirely in pictures.', es: Historias de familia contadas solo con imágenes.}
    vibrating-alarm-clock: {en: They can wake up on time without relying on anyone., es: Puede despertarse a su hora sin depender de nadie.}
    letter-writing-set: {en: A good long chat in which no word gets lost., es: Una buena charla en la que no se pierde ni una palabra.}
    sushi-go-drafting-game: {en: 'Everything happens on the cards, so nobody is left out.', es: 'Todo pasa en las cartas, así que nadie se queda fuera.'}
    vibrating-reminder-watch: {en: Reminders they can feel instead of listening for., es: Avisos que se sienten sin tener que estar pendiente de oírlos.}
    flashing-doorbell: {en: No more missed friends or parcels., es: Se acabó perderse visitas o paquetes.}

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
  gifts:
    one-button-music-player: {en: 'Favorite songs are lovely to share, with no need for talk.', es: Las canciones de siempre se comparten sin necesidad de hablar.}
    captioned-family-album: {en: 'Something to enjoy together, with nobody put on the spot.', es: 'Algo que disfrutar en compañía, sin poner a nadie en apuros.'}
    family-photo-blanket: {en: Loved faces stay close between visits., es: Las caras queridas siguen cerca entre visitas.}
    window-bird-feeder: {en: Each little visitor is a pleasure in the moment., es: Cada pequeño visitante es una alegría del momento.}
    large-piece-adult-jigsaw: {en: 'A calm thing to do side by side, and to finish.', es: 'Algo tranquilo que hacer, y terminar, codo con codo.'}
    lifelike-companion-cat: {en: Gentle company that asks nothing of them., es: Compañía dulce que no le pide nada.}
    tactile-lap-quilt: {en: Something pleasant to explore during quiet hours., es: Algo agradable que explorar en las horas tranquilas.}
    washable-fleece-lap-blanket: {en: Comfort that needs no instructions., es: Bienestar que no necesita instrucciones.}
    day-and-date-clock: {en: A reassuring answer is always in view., es: Siempre hay a la vista una respuesta que tranquiliza.}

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
  gifts:
    microwavable-mittens: {en: A cosy way to start a cold morning., es: Una forma acogedora de empezar una mañana fría.}
    three-months-of-audiobooks: {en: Even the longest novel weighs nothing., es: Hasta la novela más larga no pesa nada.}
    book-pillow-stand: {en: They can read for hours while their hands rest., es: Puede leer durante horas mientras sus manos descansan.}
    electric-jar-opener: {en: No more waiting for someone else to open the jam., es: Se acabó esperar a que alguien abra la mermelada.}
    voice-assistant-speaker: {en: Their voice does the fiddly work., es: Su voz se encarga de los botones.}
    wide-grip-kitchen-tools: {en: Making dinner takes less of a squeeze., es: Preparar la cena exige apretar menos.}
    fleece-fingerless-gloves: {en: Gentle warmth that doesn't get in the way., es: Calor suave que no estorba.}
    wooden-card-holder: {en: They can stay in the game for another round., es: Puede quedarse a jugar otra ronda.}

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
  gifts:
    voice-assistant-speaker: {en: Music and radio with no small buttons to aim for., es: Música y radio sin botones pequeños que acertar.}
    three-months-of-audiobooks: {en: A good book with no page to keep still., es: Un buen libro sin páginas que mantener quietas.}
    magnetic-button-shirt: {en: They can look sharp without battling buttons., es: Puede ir elegante sin pelear con los botones.}
    book-pillow-stand: {en: The page stays put while they enjoy it., es: La página se queda quieta mientras la disfruta.}
    insulated-straw-bottle: {en: 'A drink within reach, and no worry about spills.', es: Bebida a mano sin preocuparse por derramarla.}
    wooden-card-holder: {en: They can keep their mind on winning., es: Puede concentrarse en ganar.}
    lidded-two-handle-mug: {en: They can linger over a full cup., es: Puede disfrutar sin prisa de una taza llena.}
    gooseneck-tablet-holder: {en: Video calls hold steady by themselves., es: Las videollamadas se mantienen estables solas.}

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
  gifts:
    window-bird-feeder: {en: The wildlife makes the trip to them., es: La naturaleza se acerca hasta su ventana.}
    voice-assistant-speaker: {en: They can run things from wherever they are comfortable., es: Puede manejarlo todo desde donde esté a gusto.}
    live-virtual-tour: {en: A day out with no steps or cobbles to plan for., es: Una excursión sin escaleras ni adoquines que prever.}
    swivel-chair-table: {en: What they need comes round to them., es: Lo que necesita se acerca hasta su sitio.}
    cushioned-lap-tray: {en: Their favorite seat becomes a place to do things., es: Su asiento favorito se vuelve un lugar para hacer cosas.}
    washable-fleece-lap-blanket: {en: 'Sitting still gets chilly, and this won''t trail on the floor.', es: 'Sin moverse entra frío, y esta no arrastra por el suelo.'}
    armchair-organizer: {en: Fewer trips across the room for small things., es: Menos viajes por la habitación a por cosas pequeñas.}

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
  gifts:
    window-bird-feeder: {en: It gives their window something new every day., es: Su ventana tendrá algo nuevo cada día.}
    live-virtual-tour: {en: They get to go somewhere new and ask their own questions., es: Podrá conocer un sitio nuevo y hacer sus propias preguntas.}
    printed-family-newsletter: {en: Something in the mail to look forward to., es: Algo que esperar con ilusión en el correo.}
    letterbox-flowers: {en: 'A bit of the season, brought indoors.', es: 'Un poco de la estación, dentro de casa.'}
    family-fed-digital-frame: {en: They get to be part of everyone's day., es: Así forma parte del día de todos.}
    three-months-of-audiobooks: {en: 'New places and new voices, all from home.', es: Lugares y voces nuevas sin salir de casa.}
    at-home-hair-appointment: {en: 'That salon feeling, without the journey.', es: 'La sensación de ir a la peluquería, sin el trayecto.'}
    hardy-pothos: {en: Something growing in the room where they spend their day., es: Algo que crece allí donde pasa el día.}
    letter-writing-set: {en: Letters going out tend to bring letters back., es: Las cartas que salen suelen traer otras de vuelta.}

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
  gifts:
    printed-family-newsletter: {en: Fresh news to show off to neighbors and staff., es: Noticias frescas para presumir ante vecinos y personal.}
    family-photo-blanket: {en: 'It makes their room feel like home, and starts conversations.', es: Hace de su habitación un hogar y da de qué hablar.}
    family-photo-calendar: {en: The whole family fits on one small patch of wall., es: Toda la familia cabe en un trocito de pared.}
    family-fed-digital-frame: {en: A whole shelf of pictures in the space of one., es: Un estante entero de fotos en el espacio de una.}
    front-opening-soft-wrap: {en: Easy to slip on for the walk to the lounge., es: Fácil de ponerse para ir a la sala común.}
    flameless-timer-candles: {en: A homely glow where real flames aren't allowed., es: Luz de hogar donde no se permiten llamas.}
    simple-dial-radio: {en: 'Their own programs, in their own room.', es: 'Sus programas, en su propia habitación.'}
    unscented-balm-set: {en: A hand rub is a lovely thing to share on a visit., es: Un masaje de manos es algo bonito que compartir en una visita.}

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
  gifts:
    respite-care-afternoon: {en: Time to themselves may be the rarest gift of all., es: El tiempo propio quizá sea el regalo más escaso.}
    heat-and-eat-meal-credit: {en: 'For once, somebody else sees to dinner.', es: 'Por una vez, otra persona se ocupa de la cena.'}
    letterbox-flowers: {en: It says that someone has noticed all they do., es: Dice que alguien ha visto todo lo que hace.}
    three-months-of-audiobooks: {en: An escape that fits around looking after someone., es: Una escapada compatible con cuidar de alguien.}
    desk-mug-warmer: {en: Their own cup is always the one that gets left., es: Su taza es siempre la que se queda esperando.}
    microwavable-shoulder-wrap: {en: A lot rests on those shoulders., es: Esos hombros cargan con mucho.}
    eucalyptus-shower-steamers: {en: A break that fits in the five minutes they do get., es: Un respiro que cabe en los cinco minutos que tiene.}
    professional-home-clean: {en: One whole job comes off a long list., es: Una tarea entera sale de una lista larga.}
    shiatsu-neck-massager: {en: 'A little care for them, with no cover to arrange.', es: Un poco de cuidado sin tener que buscar relevo.}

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
  gifts:
    community-class-term: {en: An easy way to become a regular somewhere., es: Una forma fácil de hacerse habitual en algún sitio.}
    printed-family-newsletter: {en: Regular proof that people are thinking of them., es: Una prueba periódica de que le tienen presente.}
    open-when-letters: {en: 'A word from you, just when they want one.', es: Unas palabras tuyas justo cuando las quiera.}
    group-video-tribute: {en: 'A whole roomful of friends, ready to replay.', es: 'Una sala llena de amigos, para verla una y otra vez.'}
    window-bird-feeder: {en: 'Regular callers, who soon become familiar.', es: Visitas diarias que pronto se vuelven conocidas.}
    paired-touch-lamps: {en: A hello that needs no reason., es: Un hola que no necesita motivo.}
    family-fed-digital-frame: {en: Little bits of everyone's day arrive in theirs., es: Pedacitos del día de todos llegan al suyo.}
    letter-writing-set: {en: It could start a correspondence that lasts for years., es: Puede iniciar una correspondencia de años.}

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
  gifts:
    open-when-letters: {en: Your kind words will be there on the day they need them., es: Tus palabras estarán ahí el día que las necesite.}
    boy-mole-fox-horse: {en: It is kind without telling anyone to cheer up., es: Es amable sin pedirle a nadie que se anime.}
    letterbox-flowers: {en: Something lovely that asks nothing of them., es: Algo bonito que no le pide nada.}
    heat-and-eat-meal-credit: {en: A proper meal on days when that is a lot to manage., es: Una buena comida los días en que eso cuesta mucho.}
    soft-woven-cotton-throw: {en: It says that a day on the sofa is allowed., es: Dice que un día de sofá está permitido.}
    cloud-soft-socks: {en: A small kindness they can feel straight away., es: Un pequeño gesto que se nota al instante.}
    sunrise-wake-up-light: {en: A gentler start to the day than an alarm., es: Un comienzo del día más amable que una alarma.}
    hardy-pothos: {en: Each new leaf is a bit of good news., es: Cada hoja nueva es una pequeña buena noticia.}
    microwavable-lavender-plush: {en: A warm hug that is always within reach., es: Un abrazo cálido siempre a mano.}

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
  gifts:
    spinner-ring: {en: Something for their fingers to do that nobody notices., es: Algo para ocupar los dedos sin que nadie lo note.}
    chunky-knit-weighted-blanket: {en: A snug place to land after a full day., es: Un refugio donde aterrizar tras un día intenso.}
    weighted-lap-pad: {en: A settled feeling they can take from room to room., es: Una sensación de sosiego que puede llevar por toda la casa.}
    herbal-evening-tisanes: {en: A small ritual to mark the end of the day., es: Un pequeño ritual para cerrar el día.}
    coloring-book-and-pencils: {en: The only thing to decide is which color comes next., es: Lo único que hay que decidir es el siguiente color.}
    microwavable-lavender-plush: {en: Something warm to hold when the day feels big., es: Algo cálido que abrazar cuando el día se hace grande.}
    soft-filter-earplugs: {en: 'Busy places, with the volume turned down.', es: 'Los sitios concurridos, con el volumen más bajo.'}
    smooth-worry-stone: {en: A bit of calm that fits in a pocket., es: Un poco de calma que cabe en el bolsillo.}
    guided-meditation-year: {en: 'A few quiet minutes, with someone to lead the way.', es: Unos minutos de calma con alguien que le guíe.}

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
  gifts:
    massage-of-their-choice: {en: A whole hour when nobody needs anything from them., es: Una hora entera sin que nadie le pida nada.}
    heat-and-eat-meal-credit: {en: One decision fewer at the end of a long day., es: Una decisión menos al final de un día largo.}
    waffle-cotton-robe: {en: Permission to do nothing all Sunday., es: Permiso para no hacer nada en todo el domingo.}
    professional-home-clean: {en: Their day off can really be a day off., es: Su día libre podrá ser libre de verdad.}
    microwavable-shoulder-wrap: {en: A nudge to sit down and stay there a while., es: Un empujoncito para sentarse y quedarse un rato.}
    mineral-bath-soak-trio: {en: A good reason to shut the door for half an hour., es: Un buen motivo para cerrar la puerta media hora.}
    contoured-blackout-mask: {en: For the late morning they have more than earned., es: 'Para dormir hasta tarde, que bien se lo ha ganado.'}
    herbal-evening-tisanes: {en: It draws a line under the day., es: Pone punto final a la jornada.}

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
  gifts:
    sleep-headband-headphones: {en: Something to listen to at 3 a.m. without waking the house., es: Algo que escuchar de madrugada sin despertar a nadie.}
    chunky-knit-weighted-blanket: {en: 'It makes bed a nicer place to be, asleep or not.', es: 'Hace la cama más agradable, duerma o no.'}
    contoured-blackout-mask: {en: An early sunrise needn't end a hard-won sleep., es: El amanecer no tiene por qué cortar un sueño que costó.}
    white-noise-machine: {en: Small night noises stop standing out., es: Los ruiditos de la noche dejan de destacar.}
    mulberry-silk-pillowcase: {en: A small luxury for someone who knows their pillow well., es: Un pequeño lujo para quien conoce bien su almohada.}
    amber-bedside-lamp: {en: Waking in the night needn't mean a glare., es: Despertarse de noche ya no supone deslumbrarse.}
    herbal-evening-tisanes: {en: A bedtime ritual to look forward to., es: Un ritual nocturno que da gusto esperar.}
    sunrise-wake-up-light: {en: A kinder morning after a short night., es: Una mañana más amable tras una noche corta.}
    childrens-audio-story-download: {en: Lying awake is nicer with a story., es: Esperar al sueño es más agradable con un cuento.}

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
  gifts:
    ocean-wave-ceiling-projector: {en: They can make their room just as calm as they like., es: Puede dejar su cuarto tan tranquilo como le guste.}
    silent-fidget-set: {en: They can find the feel they like and take it anywhere., es: Puede elegir el tacto que le guste y llevarlo a todas partes.}
    weighted-lap-pad: {en: 'Gentle pressure, on their own terms.', es: 'Presión suave, cuando y como quiera.'}
    liquid-motion-timer: {en: Something predictable to rest their eyes on., es: Algo predecible en lo que descansar la vista.}
    light-ear-defenders: {en: They decide how much of the noise gets in., es: Así decide cuánto ruido deja entrar.}
    everyday-noise-cancelling-headphones: {en: A quiet room that they can carry with them., es: Una habitación tranquila que puede llevar consigo.}
    amber-bedside-lamp: {en: A welcome change from harsh overhead light., es: Un descanso de la luz dura del techo.}
    soft-filter-earplugs: {en: They can join in without taking the full volume., es: Puede participar sin aguantar todo el volumen.}

adhd:
  name: {en: has ADHD, es: tiene TDAH}
  weight: follows
  cues: [tdah]
  because: {en: It keeps things in sight and hands busy., es: Mantiene las cosas a la vista y las manos ocupadas.}
  queries:
    en: [visual timer, silent fidgets, bluetooth key finder]
    es: [temporizador visual, juguetes antiestrés silenciosos, localizador de llaves]
  avoid_words: [cure, miracle, detox, supplement, healing crystal, healing crystals, magnetic therapy, daily planner, five year, page a day, self discipline, procrastination,
    cura, milagroso, suplemento, cristales curativos, magnetoterapia, agenda diaria, cinco años, día por página, autodisciplina, procrastinación]
  gifts:
    silent-fidget-set: {en: 'Busy hands, with nobody asking them to stop.', es: Manos ocupadas sin que nadie le pida que pare.}
    visual-countdown-timer: {en: It turns time into something they can see., es: Convierte el tiempo en algo que se ve.}
    three-months-of-audiobooks: {en: They can enjoy a book while doing something else., es: Puede disfrutar de un libro mientras hace otra cosa.}
    everyday-noise-cancelling-headphones: {en: For staying in the zone once they have found it., es: Para seguir en racha cuando logra concentrarse.}
    bluetooth-key-finder: {en: Their attention can go on better things than keys., es: Su atención puede ir a cosas mejores que las llaves.}
    wobble-seat-cushion: {en: It works with their energy instead of against it., es: Acompaña su energía en lugar de frenarla.}
    soft-filter-earplugs: {en: Fewer sounds competing for their attention., es: Menos sonidos compitiendo por su atención.}
    glass-desk-whiteboard: {en: A place to catch an idea before the next arrives., es: Un sitio donde atrapar una idea antes de que llegue otra.}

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
  gifts:
    prenatal-massage: {en: 'Something just for them, when most gifts are for the baby.', es: 'Un mimo propio, cuando casi todo es para el bebé.'}
    full-body-pillow: {en: Getting comfortable takes more pillows every month., es: Cada mes hacen falta más almohadas para acomodarse.}
    pregnancy-keepsake-journal: {en: These months will be lovely to read about one day., es: Algún día será bonito leer sobre estos meses.}
    heat-and-eat-meal-credit: {en: 'Handy now, and even better once the baby is here.', es: Útil ahora y aún más cuando llegue el bebé.}
    cloud-soft-socks: {en: A good excuse to put their feet up., es: Una buena excusa para poner los pies en alto.}
    unscented-balm-set: {en: A treat for a time when smells can be overwhelming., es: Un mimo para una época en que los olores pueden abrumar.}
    insulated-straw-bottle: {en: 'Useful now, and later with a baby on one arm.', es: 'Útil ahora, y después con un bebé en brazos.'}
    memory-foam-house-slippers: {en: Easy to step into when laces are getting far away., es: Fáciles de poner cuando los cordones quedan lejos.}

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
  gifts:
    heat-and-eat-meal-credit: {en: Everyone is feeding the baby; this feeds the grown-ups., es: Todos piensan en que coma el bebé; esto alimenta a los mayores.}
    one-handed-snack-box: {en: The other arm is taken for the next few months., es: El otro brazo estará ocupado unos meses.}
    leakproof-commuter-tumbler: {en: They might finally finish a drink while it is hot., es: Quizá por fin termine una bebida aún caliente.}
    three-months-of-audiobooks: {en: Grown-up company during the night feeds., es: Compañía adulta durante las tomas nocturnas.}
    professional-home-clean: {en: Nap time can be for napping., es: La hora de la siesta podrá ser para dormir.}
    amber-bedside-lamp: {en: Just enough light for 3 a.m., es: La luz justa para las tres de la mañana.}
    waffle-cotton-robe: {en: For the days when getting dressed can wait., es: Para los días en que vestirse puede esperar.}
    ten-foot-charging-cable: {en: For when they are pinned under a sleeping baby., es: Para cuando no pueda moverse con el bebé dormido encima.}

new sibling:
  name: {en: has a new baby sibling, es: estrena hermanito o hermanita}
  because: {en: Something of their own while the baby gets the fuss., es: Algo solo suyo mientras el bebé acapara las miradas.}
  queries:
    en: [big sibling gift, big brother big sister book, baby doll set toddler]
    es: [regalo hermano mayor, cuento hermano mayor, muñeco bebé con accesorios]
  avoid_traits: [noise]
  avoid_words: [marbles, water beads, magnet balls, fuse beads, for newborns, canicas, bolas de gel, bolas magnéticas, cuentas, para recién nacidos]
  gifts:
    starring-the-child-picture-book: {en: 'With all eyes on the baby, here they are the star.', es: 'Con todos pendientes del bebé, aquí es protagonista.'}
    own-baby-doll-set: {en: They can join in with everything the grown-ups are doing., es: Puede imitar todo lo que hacen los mayores.}
    childrens-theater-matinee: {en: A special outing that the baby is too little for., es: Una salida especial para la que el bebé aún es pequeño.}
    drop-proof-childs-camera: {en: It makes them the family's official photographer., es: Le pone a cargo de las fotos oficiales de la familia.}
    big-sibling-book: {en: 'A cuddle, a story and a chance to ask questions.', es: 'Un abrazo, un cuento y una ocasión para preguntar.'}
    name-embroidered-small-backpack: {en: Something that is theirs and needn't be shared., es: Algo suyo que no hay que compartir.}
    quiet-time-sticker-box: {en: Quiet fun right beside you while the baby feeds., es: Diversión tranquila a tu lado mientras come el bebé.}
    big-sibling-shirt: {en: Their big news gets noticed too., es: Su gran noticia también recibe atención.}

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
  gifts:
    our-family-memory-book: {en: Its pages fit the way their family came together., es: Sus páginas encajan con la forma en que nació su familia.}
    custom-family-illustration: {en: 'It says, for all to see, that they belong together.', es: 'Dice, a la vista de todos, que son una familia.'}
    heat-and-eat-meal-credit: {en: More time for getting to know each other., es: Más tiempo para conocerse.}
    one-line-a-day-diary: {en: 'They will see how far they have all come, year by year.', es: Verá año tras año cuánto han avanzado juntos.}
    all-kinds-of-families-book: {en: A gentle way into conversations at bedtime., es: Una forma dulce de empezar conversaciones antes de dormir.}
    engraved-memory-box: {en: Every part of a child's story deserves keeping., es: Cada parte de la historia de un hijo merece guardarse.}
    family-zoo-membership: {en: 'A first family tradition, ready when they are.', es: 'Una primera tradición familiar, para cuando quieran.'}
    family-portrait-session: {en: For when they feel ready for a first family portrait., es: Para cuando llegue el momento del primer retrato familiar.}
    grandparent-photo-frame: {en: A place of honor for the day they became a family., es: Un lugar de honor para el día en que se hicieron familia.}

new grandparent:
  name: {en: new grandparent, es: estrena nieto o nieta}
  weight: leads
  because: {en: For the newest role in their life., es: Para su papel más reciente.}
  queries:
    en: [new grandparent gift, letters to my grandchild, recordable storybook]
    es: [regalo abuelos primerizos, libro de abuelos para nietos, marco fotos abuelos personalizado]
  avoid_words: [over the hill, old fart, anti aging, vejestorio, viejo gruñón, antiedad]
  gifts:
    recordable-storybook: {en: They can do the bedtime story even when they aren't there., es: Podrá contar el cuento aunque no esté allí.}
    letters-to-grandchild: {en: There is already so much they want to say., es: Ya tiene muchísimo que contarle.}
    grandparent-photo-frame: {en: It makes their new title official., es: Hace oficial su nuevo título.}
    family-fed-digital-frame: {en: 'Babies change weekly, and they won''t miss a thing.', es: Los bebés cambian cada semana y no se perderá nada.}
    stories-for-grandparents-house: {en: Their lap is about to become the best reading spot., es: Su regazo va a ser el mejor rincón de lectura.}
    layflat-family-photo-book: {en: Something to show everyone who comes through the door., es: Algo que enseñar a todo el que entre por la puerta.}
    printed-family-newsletter: {en: 'The baby''s latest news, on paper they can keep.', es: 'Las novedades del bebé, en papel para guardar.'}
    custom-family-illustration: {en: The first picture with the newest member in it., es: El primer retrato con el miembro más reciente.}

empty nest:
  name: {en: children have left home, es: sus hijos se han ido de casa}
  weight: follows
  because: {en: For staying close and enjoying the new free time., es: Para seguir cerca y disfrutar del nuevo tiempo libre.}
  queries:
    en: [family photo book, weekend trips book, evening class gift certificate]
    es: [álbum de fotos familiar, libro escapadas fin de semana, bono regalo taller]
  avoid_words: [family size, family planner, chore chart, tamaño familiar, planificador familiar, tabla de tareas]
  gifts:
    weekend-trips-guide: {en: Their weekends are their own again., es: Los fines de semana vuelven a ser suyos.}
    layflat-family-photo-book: {en: 'All those busy years, and how well they turned out.', es: 'Todos esos años de ajetreo, y lo bien que salieron.'}
    community-class-term: {en: At last there is an evening free for their own interests., es: Por fin hay una tarde libre para sus propios intereses.}
    paired-touch-lamps: {en: 'A goodnight from afar, with no call needed.', es: 'Un buenas noches a distancia, sin tener que llamar.'}
    family-photo-calendar: {en: Everyone is still in the kitchen every morning., es: Todos siguen en la cocina cada mañana.}
    family-fed-digital-frame: {en: 'A glimpse of their children''s new lives, without asking.', es: Un vistazo a la nueva vida de sus hijos sin tener que pedirlo.}
    small-batch-cookbook: {en: Now they can cook exactly what they like., es: Ahora puede cocinar justo lo que le gusta.}
    beginner-pottery-class-seat: {en: Their turn to try something new., es: Ahora le toca probar algo nuevo.}

new pet:
  name: {en: has a new pet, es: tiene nueva mascota}
  cues: [new puppy, new kitten, new dog, new cat]
  because: {en: For the first months with the new arrival., es: Para los primeros meses con el recién llegado.}
  queries:
    en: [new pet owner gift, personalized pet blanket, engraved pet tag]
    es: [regalo nueva mascota, manta mascota personalizada, placa mascota grabada]
  avoid_words: [memorial, rainbow bridge, urn, lily, lilies, pothos, poinsettia, essential oil diffuser, conmemorativo, conmemorativa, puente del arcoíris, urna,
    lirios, poto, flor de pascua, difusor de aceites]
  gifts:
    new-pet-blanket: {en: It tells the newcomer that this is home., es: Le dice al recién llegado que esta es su casa.}
    paw-print-keepsake-frame: {en: A record of that paw from the very first days., es: Un recuerdo de esa patita desde los primeros días.}
    illustrated-portrait-by-email: {en: The newest family member deserves a portrait., es: El nuevo miembro de la familia merece un retrato.}
    indoor-pet-camera: {en: It makes those first hours apart easier., es: Hace más fáciles las primeras horas separados.}
    engraved-pet-tag: {en: It makes the new name official., es: Hace oficial el nuevo nombre.}
    pet-shop-credit: {en: The first months bring a long shopping list., es: Los primeros meses traen una larga lista de compras.}
    drop-proof-childs-camera: {en: They will want a picture of everything the newcomer does., es: Querrá fotografiar todo lo que haga el recién llegado.}

shift work:
  name: {en: works shifts, es: trabaja a turnos}
  cues: [night shift, nights, shifts, turnos]
  because: {en: Made for sleeping and eating at odd hours., es: Pensado para dormir y comer a deshoras.}
  queries:
    en: [blackout sleep mask, white noise machine, night shift gift]
    es: [antifaz opaco, máquina de ruido blanco, regalo turno de noche]
  avoid_words: [weekly class, clase semanal]
  gifts:
    contoured-blackout-mask: {en: Their night sometimes starts at nine in the morning., es: A veces su noche empieza a las nueve de la mañana.}
    white-noise-machine: {en: The rest of the street is awake when they need to sleep., es: La calle está despierta cuando necesita dormir.}
    sunrise-wake-up-light: {en: Dawn comes whenever their schedule says so., es: Amanece cuando lo diga su turno.}
    heated-lunch-box: {en: A hot dinner at hours when everything is closed., es: Comida caliente a horas en que todo está cerrado.}
    leakproof-commuter-tumbler: {en: Still hot when the break finally comes., es: Sigue caliente cuando por fin llega el descanso.}
    heat-and-eat-meal-credit: {en: Nobody wants to cook after a late shift., es: Nadie quiere cocinar tras un turno largo.}
    insulated-food-jar: {en: Something better than the vending machine., es: Algo mejor que la máquina expendedora.}

on their feet all day:
  name: {en: on their feet all day, es: pasa el día de pie}
  because: {en: For the moment they finally sit down., es: Para cuando por fin se sienta.}
  queries:
    en: [foot massager, recovery slides, compression socks]
    es: [masajeador de pies, chanclas de recuperación, calcetines de compresión]
  avoid_words: [high heels, step counter, standing desk, walking tour, tacones, podómetro, escritorio de pie, ruta a pie]
  gifts:
    shiatsu-foot-massager: {en: Something to look forward to all through the last hour., es: Algo con lo que soñar durante la última hora.}
    cushioned-recovery-slides: {en: A soft landing after a day of hard floors., es: Un aterrizaje suave tras un día de suelos duros.}
    foot-soak-and-cream: {en: A thank-you to the feet that did all the work., es: Un agradecimiento a los pies que hicieron todo el trabajo.}
    massage-of-their-choice: {en: 'An hour of lying down, well earned.', es: Una hora de descanso bien ganada.}
    everyday-compression-socks: {en: Workday kit with a bit of personality., es: Una prenda de trabajo con algo de personalidad.}
    wooden-foot-roller: {en: It makes finally sitting down even better., es: Hace que sentarse por fin sea aún mejor.}
    memory-foam-house-slippers: {en: The sign that the working day is over., es: La señal de que la jornada terminó.}

works from home:
  name: {en: works from home, es: trabaja desde casa}
  cues: [remote work, works remotely, wfh, teletrabajo]
  because: {en: It improves the spot where they spend the day., es: Mejora el rincón donde pasa el día.}
  queries:
    en: [home office gift, monitor light bar, mug warmer]
    es: [regalo teletrabajo, lámpara para monitor, calentador de tazas]
  avoid_words: [commuter, lunch box, badge holder, fiambrera, portatarjetas identificativo]
  gifts:
    desk-mug-warmer: {en: For the cup that gets forgotten during a call., es: Para la taza que se olvida durante una llamada.}
    monitor-light-bar: {en: An office upgrade they would not think to buy., es: Una mejora de oficina que no se le ocurriría comprar.}
    memory-foam-house-slippers: {en: The right footwear for their commute., es: El calzado ideal para su trayecto al trabajo.}
    everyday-noise-cancelling-headphones: {en: An office door they can close anywhere in the house., es: Una puerta de despacho que puede cerrar en cualquier rincón.}
    coworking-day-passes: {en: For weeks when the same four walls get old., es: Para las semanas en que cansan las mismas cuatro paredes.}
    hardy-pothos: {en: A quiet colleague who looks good on calls., es: Un colega callado que queda bien en las videollamadas.}
    cork-desk-mat: {en: 'They look at that desk all day, so it may as well be nice.', es: 'Mira esa mesa todo el día, así que mejor que sea bonita.'}

long commute:
  name: {en: has a long commute, es: tarda mucho en llegar al trabajo}
  cues: [commute, commuter, commuting]
  because: {en: It makes the daily journey time of their own., es: Convierte el trayecto diario en un rato propio.}
  queries:
    en: [commuter gift, leakproof travel mug, audiobook gift subscription]
    es: [regalo para el trayecto al trabajo, taza térmica antigoteo, suscripción regalo audiolibros]
  gifts:
    three-months-of-audiobooks: {en: All that travel turns into reading time., es: Tanto trayecto se convierte en tiempo de lectura.}
    leakproof-commuter-tumbler: {en: The first cup of the day lasts the whole way., es: La primera taza del día dura todo el camino.}
    ad-free-listening-months: {en: Their journey is too long to share with ads., es: Su trayecto es demasiado largo para aguantar anuncios.}
    everyday-noise-cancelling-headphones: {en: A crowded train or bus feels a lot more private., es: Un tren o autobús lleno se vuelve mucho más íntimo.}
    credit-at-their-roaster: {en: One stop on the way that they look forward to., es: Una parada del camino que sí da gusto.}
    true-wireless-earbuds: {en: Easy to pocket when they change lines., es: Fáciles de guardar al hacer transbordo.}
    slim-pocket-power-bank: {en: Enough battery left for the way home., es: Batería de sobra para el camino de vuelta.}

drives a lot:
  name: {en: drives a lot, es: conduce mucho}
  because: {en: For all those hours at the wheel., es: Para tantas horas al volante.}
  queries:
    en: [gifts for drivers, car seat cushion, car phone mount charger]
    es: [regalos para conductores, cojín asiento coche, soporte móvil coche cargador]
  gifts:
    three-months-of-audiobooks: {en: They may stay parked to finish the chapter., es: Quizá se quede en el auto para acabar el capítulo.}
    driver-seat-cushion: {en: They spend longer in that seat than on the sofa., es: Pasa más tiempo en ese asiento que en el sofá.}
    leakproof-commuter-tumbler: {en: A good drink that lasts between stops., es: Una buena bebida que dura entre paradas.}
    cordless-tire-inflator: {en: A soft tire needn't mean a detour., es: Una rueda baja ya no obliga a desviarse.}
    polarized-acetate-sunglasses: {en: For all those hours facing a low sun., es: Para tantas horas con el sol de frente.}
    compact-dash-cam: {en: 'With that many miles, a witness is worth having.', es: 'Con tantos kilómetros, conviene llevar un testigo.'}
    insulated-food-jar: {en: A home-cooked lunch wherever they pull over., es: Comida casera allí donde pare.}
    car-seat-gap-organizer: {en: Their second home gets a bit of storage., es: Su segunda casa gana un poco de orden.}

travels for work:
  name: {en: travels for work, es: viaja por trabajo}
  because: {en: It earns its place in a carry-on., es: Se gana el sitio en la maleta de mano.}
  queries:
    en: [business travel gift, travel cable organizer, compression packing cubes]
    es: [regalo viajes de trabajo, organizador de cables viaje, organizadores de maleta compresión]
  avoid_traits: [plants]
  avoid_words: [aquarium, sourdough starter, grow kit, acuario, masa madre, kit de cultivo]
  gifts:
    airport-lounge-pass: {en: The dullest part of the trip becomes the nicest., es: La parte más aburrida del viaje pasa a ser la mejor.}
    in-flight-bluetooth-transmitter: {en: A frequent flyer's trick that they may not have yet., es: Un truco de quien vuela mucho que quizá aún no tenga.}
    gan-multiport-charger: {en: 'One plug to pack, and one to remember at checkout.', es: Un solo cargador que llevar y que recordar al irse.}
    contoured-blackout-mask: {en: Hotel curtains never quite meet in the middle., es: Las cortinas de hotel nunca cierran del todo.}
    everyday-noise-cancelling-headphones: {en: Some peace between one meeting and the next., es: Algo de paz entre una reunión y la siguiente.}
    compression-packing-cubes: {en: A longer trip still fits in the carry-on., es: Un viaje más largo sigue cabiendo en la maleta de mano.}
    wraparound-travel-pillow: {en: Early flights become a chance to nap., es: Los vuelos tempranos se vuelven una ocasión para dormir.}
    travel-cable-organizer: {en: It can stay packed from one trip to the next., es: Puede quedarse listo de un viaje para otro.}

works outdoors:
  name: {en: works outdoors, es: trabaja al aire libre}
  because: {en: Built for long days out in the weather., es: Hecho para jornadas largas a la intemperie.}
  queries:
    en: [gifts for outdoor workers, rugged steel flask, merino work socks]
    es: [regalo trabajo al aire libre, termo acero resistente, calcetines de trabajo merino]
  avoid_words: [desk, office, escritorio, oficina]
  gifts:
    battery-heated-vest: {en: Cold mornings on the job lose their bite., es: Las mañanas frías de trabajo se llevan mejor.}
    portable-boot-dryers: {en: Yesterday's rain stays out of today's boots., es: La lluvia de ayer no se queda en las botas de hoy.}
    rechargeable-hand-warmers: {en: For work that can't always be done in gloves., es: Para el trabajo que no siempre admite guantes.}
    steel-work-flask: {en: There is no kitchen where they work., es: Donde trabaja no hay cocina.}
    thick-merino-boot-socks: {en: They will be the pair that gets picked first., es: Serán el par que elija siempre primero.}
    heated-lunch-box: {en: 'A hot lunch, miles from a microwave.', es: Comida caliente lejos de cualquier microondas.}
    rechargeable-light-beanie: {en: Winter days end before the work does., es: En invierno la luz se acaba antes que el trabajo.}
    wide-brim-sun-hat: {en: Their workplace has no roof., es: Su lugar de trabajo no tiene techo.}

new job:
  name: {en: starting a new job, es: estrena trabajo}
  weight: follows
  because: {en: A good start for the first weeks., es: Un buen comienzo para las primeras semanas.}
  queries:
    en: [new job gift, personalized notebook and pen, laptop bag]
    es: [regalo nuevo trabajo, cuaderno y bolígrafo personalizados, bolsa para portátil]
  avoid_words: [retirement, retired, hate my job, hate mondays, jubilación, jubilado, jubilada, odio mi trabajo, odio los lunes]
  gifts:
    initialed-work-notebook: {en: They will walk in on day one looking ready., es: Llegará el primer día con todo a punto.}
    engraved-ballpoint: {en: Something of yours to take into a new chapter., es: Algo tuyo que llevar a una nueva etapa.}
    credit-at-their-roaster: {en: A familiar treat in a week when all else is new., es: Un gusto conocido en una semana en que todo es nuevo.}
    smart-laptop-bag: {en: A bit of extra confidence on the way in., es: Un poco más de confianza de camino al trabajo.}
    dinner-out-for-two: {en: News this good deserves a proper dinner., es: Una noticia así merece una buena cena.}
    leakproof-commuter-tumbler: {en: It keeps up with a morning of introductions., es: Aguanta toda una mañana de presentaciones.}
    desk-succulent-in-a-pot: {en: It makes a new spot feel like theirs., es: Hace suyo un sitio nuevo.}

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
  gifts:
    credit-at-their-roaster: {en: A good reason to get out of the house in the morning., es: Un buen motivo para salir de casa por la mañana.}
    two-cinema-tickets-by-email: {en: Two hours off from thinking about what comes next., es: Dos horas sin pensar en lo que viene.}
    dinner-out-for-two: {en: An evening out with no bill to think about., es: Una noche fuera sin pensar en la cuenta.}
    local-bookshop-e-gift: {en: A chance to read something purely for fun., es: Una ocasión para leer algo por puro gusto.}
    pantry-treats-box: {en: It makes dinner at home feel like an occasion., es: Hace de la cena en casa una ocasión especial.}
    botanic-garden-membership: {en: Somewhere lovely to clear their head on a weekday., es: Un lugar precioso para despejarse entre semana.}
    bean-to-bar-flight: {en: 'A small luxury, just because they deserve one.', es: 'Un pequeño lujo, solo porque se lo merece.'}
    next-binge-streaming-credit: {en: Evenings off matter between jobs too., es: Las noches de descanso también cuentan entre empleos.}

tight money:
  name: {en: watching their spending, es: anda con el presupuesto justo}
  tone: gentle
  weight: follows
  because: {en: 'Good to have, with nothing more to pay.', es: Se agradece y no trae más gastos.}
  queries:
    en: [gourmet pantry box, grocery gift card, cotton bath towel set]
    es: [cesta gourmet despensa, tarjeta regalo supermercado, juego toallas algodón]
  avoid_words: [budget planner, piggy bank, get rich, personal finance, coffee pods, capsule machine, instant camera, photo printer, subscription required, control
      de gastos, hucha, hazte rico, finanzas personales, cafetera de cápsulas, cámara instantánea, impresora de fotos, requiere suscripción]
  gifts:
    pantry-treats-box: {en: The nice things that tend to get left off the list., es: Esas cosas ricas que suelen quedarse fuera de la lista.}
    two-cinema-tickets-by-email: {en: A night out that is already taken care of., es: Una salida que ya está resuelta.}
    credit-at-their-roaster: {en: A small pleasure with no second thoughts., es: Un pequeño placer sin pensarlo dos veces.}
    dinner-out-for-two: {en: They can order whatever they feel like., es: Podrá pedir lo que más le guste.}
    local-bookshop-e-gift: {en: It can only be spent on something they will enjoy., es: Solo se puede gastar en algo que disfrute.}
    thick-cotton-towels: {en: A daily luxury that costs nothing to keep., es: Un lujo diario que no cuesta nada mantener.}
    thick-merino-boot-socks: {en: 'The good kind, which will last for winters.', es: 'De los buenos, de los que duran varios inviernos.'}

retirement:
  name: {en: retiring, es: se jubila}
  weight: follows
  cues: [retiring, retired, jubilación]
  because: {en: For the time that is now their own., es: Para el tiempo que ahora es suyo.}
  queries:
    en: [retirement gift, weekend trips book, personalized retirement keepsake]
    es: [regalo jubilación, libro de escapadas, recuerdo jubilación personalizado]
  avoid_words: [office, briefcase, commuter, alarm clock, productivity, over the hill, old fart, oficina, maletín, despertador, productividad, vejestorio, viejo gruñón]
  gifts:
    group-video-tribute: {en: They get to hear what all those years meant to people., es: Podrá oír lo que todos esos años significaron para los demás.}
    national-parks-pass: {en: 'They can go on a Tuesday, when nobody else is there.', es: 'Podrá ir un martes, cuando no hay nadie.'}
    weekend-trips-guide: {en: Any day can be the weekend now., es: Ahora cualquier día puede ser fin de semana.}
    folding-garden-recliner: {en: Their new office chair., es: Su nueva silla de oficina.}
    community-class-term: {en: At last there is time for the thing they always meant to try., es: Por fin hay tiempo para lo que siempre quiso probar.}
    guided-life-story-journal: {en: 'They have the stories, and now the time to tell them.', es: Tiene las historias y ahora también tiempo para contarlas.}
    botanic-garden-membership: {en: A favorite place for unhurried mornings., es: Un lugar favorito para mañanas sin prisa.}
    trip-journal: {en: For the trips that no longer need time off., es: Para los viajes que ya no exigen pedir vacaciones.}

student:
  name: {en: is a student, es: es estudiante}
  weight: follows
  cues: [university, college, estudiante]
  because: {en: Useful in a small room and on a student budget., es: Útil en un cuarto pequeño y con presupuesto de estudiante.}
  queries:
    en: [college student gift, dorm room essentials, student care package]
    es: [regalo universitario, imprescindibles residencia estudiantes, caja snacks estudiante]
  lacks: [space]
  avoid_words: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge, recliner, bean bag, treadmill, cabinet,
    standing easel, gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca, tumbona, puf, cinta de correr,
    vitrina]
  gifts:
    heat-and-eat-meal-credit: {en: A proper dinner in a week of deadlines., es: Una cena de verdad en una semana de entregas.}
    oversized-blanket-hoodie: {en: The unofficial uniform of late-night studying., es: El uniforme no oficial de las noches de estudio.}
    credit-at-their-roaster: {en: 'A nicer place to study, with the drinks paid for.', es: 'Un sitio más agradable para estudiar, con la bebida pagada.'}
    study-break-snack-box: {en: Something good to find halfway through an essay., es: Algo rico que encontrar a mitad de un trabajo.}
    everyday-noise-cancelling-headphones: {en: 'The quiet of the library, wherever they are.', es: 'El silencio de la biblioteca, esté donde esté.'}
    slim-pocket-power-bank: {en: The seats near a socket always go first., es: Los sitios con enchufe siempre se ocupan primero.}
    leakproof-commuter-tumbler: {en: It lasts through a morning of classes., es: Aguanta toda una mañana de clases.}
    true-wireless-earbuds: {en: For lectures on replay and the walk to class., es: Para repasar clases y para el camino.}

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
  gifts:
    family-recipe-notebook: {en: They can take the taste of home with them., es: Podrá llevarse el sabor de casa.}
    open-when-letters: {en: You will be there for the first good day and the first bad one., es: Estarás ahí el primer día bueno y el primero malo.}
    family-photo-blanket: {en: A new room feels like theirs from the first night., es: El cuarto nuevo será suyo desde la primera noche.}
    first-home-tool-kit: {en: The family toolbox isn't moving out with them., es: La caja de herramientas familiar no se muda.}
    compact-air-fryer: {en: The shortest route to feeding themselves well., es: El camino más corto para comer bien por su cuenta.}
    five-ingredient-cookbook: {en: 'Dinner is up to them now, and this makes it easy.', es: 'Ahora la cena es cosa suya, y así resulta fácil.'}
    thick-cotton-towels: {en: 'Their own good ones, rather than the family''s spares.', es: 'Unas buenas y propias, no las que sobraban en casa.'}

exams:
  name: {en: studying for exams, es: prepara exámenes}
  because: {en: For the long study days and the breaks between., es: Para los días largos de estudio y sus descansos.}
  queries:
    en: [exam care package, pomodoro timer, pastel highlighters]
    es: [kit supervivencia exámenes, temporizador pomodoro, subrayadores pastel]
  avoid_traits: [noise]
  avoid_words: [graduation, congratulations, you passed, graduación, enhorabuena, aprobado]
  gifts:
    study-break-snack-box: {en: 'It says you are cheering them on, one break at a time.', es: 'Dice que le apoyas, descanso a descanso.'}
    credit-at-their-roaster: {en: A change of scene when the desk gets too familiar., es: Un cambio de aires cuando el escritorio ya cansa.}
    flip-focus-timer: {en: A mountain of study becomes one short stretch at a time., es: Una montaña de temario se vuelve una serie de ratos cortos.}
    heat-and-eat-meal-credit: {en: They can eat well without losing an hour., es: Puede comer bien sin perder una hora.}
    soft-tone-dual-highlighters: {en: Notes are easier to go back to when they look good., es: Cuesta menos volver a unos apuntes bonitos.}
    everyday-noise-cancelling-headphones: {en: They can study even when nobody else is being quiet., es: Puede estudiar aunque los demás no guarden silencio.}
    desk-mug-warmer: {en: For the cup forgotten halfway through a chapter., es: Para la taza olvidada a mitad de un tema.}

graduation:
  name: {en: graduating, es: se gradúa}
  because: {en: It marks the day and lasts into what comes next., es: Recuerda el día y dura para lo que viene.}
  queries:
    en: [graduation gift, engraved pen, diploma frame]
    es: [regalo de graduación, bolígrafo grabado, marco para título]
  avoid_words: [back to school, exam prep, study planner, vuelta al cole, preparación de exámenes, planificador de estudio]
  gifts:
    group-video-tribute: {en: Everyone who saw them get here can say how proud they are., es: Quienes le vieron llegar hasta aquí podrán decirle su orgullo.}
    slim-dress-watch: {en: They will remember this day each time they dress up., es: Recordará este día cada vez que se arregle.}
    engraved-ballpoint: {en: For signing the first big things that come next., es: Para firmar las primeras cosas importantes que vengan.}
    engraved-coordinates-keyring: {en: 'Wherever they go next, this place goes with them.', es: 'Vaya adonde vaya, ese lugar le acompaña.'}
    diploma-frame: {en: Years of work deserve a place on the wall., es: Años de esfuerzo merecen un sitio en la pared.}
    graduate-carry-on-case: {en: It says you expect them to go far., es: Dice que esperas que llegue lejos.}
    open-when-letters: {en: A little backing for the first year out in the world., es: Un poco de apoyo para el primer año de su nueva vida.}
    smart-laptop-bag: {en: The student backpack has earned its retirement., es: La mochila de estudiante se ha ganado el retiro.}
    initialed-work-notebook: {en: Blank pages for whatever they decide to do., es: Páginas en blanco para lo que decida hacer.}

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
  gifts:
    heat-and-eat-meal-credit: {en: The pans are in a box somewhere., es: Las sartenes están en alguna caja.}
    new-address-stamp: {en: They are about to write that address a great many times., es: Va a escribir esa dirección muchísimas veces.}
    engraved-coordinates-keyring: {en: A place they love comes along on the new keys., es: Un lugar querido viaja con las llaves nuevas.}
    handyman-hours: {en: The shelves go up this month instead of next year., es: Los estantes se cuelgan este mes y no el año que viene.}
    professional-home-clean: {en: The worst job of the move is done for them., es: La peor tarea de la mudanza queda hecha.}
    first-home-tool-kit: {en: 'Keep it out of the boxes: it is needed first.', es: 'Mejor no meterlo en las cajas: es lo primero que hará falta.'}
    one-handed-snack-box: {en: 'Lunch, on a day with no table.', es: El almuerzo de un día sin mesa.}
    pass-back-and-forth-journal: {en: A way to keep a good friend after the move., es: Una forma de conservar una amistad tras la mudanza.}
    amber-bedside-lamp: {en: A new bedroom feels friendly from the first night., es: El cuarto nuevo resulta acogedor desde la primera noche.}
    family-photo-blanket: {en: Familiar faces in a room that is still new., es: Caras conocidas en un cuarto todavía nuevo.}

new home:
  name: {en: has a new home, es: estrena casa}
  weight: leads
  cues: [housewarming, new house, new apartment, new flat, casa nueva]
  because: {en: It helps a new place feel like home., es: Ayuda a que la casa nueva se sienta hogar.}
  queries:
    en: [housewarming gift, personalized doormat, engraved serving board]
    es: [regalo casa nueva, felpudo personalizado, tabla de servir grabada]
  gifts:
    watercolor-house-portrait: {en: It shows you know how much this front door means., es: Demuestra que sabes cuánto significa esa puerta.}
    engraved-wood-serving-board: {en: Ready for the first time they have people over., es: Lista para la primera vez que reciba visitas.}
    personalized-doormat: {en: It welcomes them home as well as their guests., es: Le da la bienvenida tanto como a sus visitas.}
    hardy-pothos: {en: It settles in and grows along with them., es: Se instala y va creciendo con la casa.}
    new-address-stamp: {en: They can show off the address on every envelope., es: Podrá presumir de dirección en cada sobre.}
    new-harvest-olive-oil: {en: A good start for an empty pantry., es: Un buen comienzo para una despensa vacía.}
    washed-linen-tea-towels: {en: A new kitchen deserves better than the old rags., es: Una cocina nueva merece algo mejor que los trapos viejos.}
    soft-woven-cotton-throw: {en: It makes a room feel lived in before the pictures are up., es: Da calor de hogar antes de colgar los cuadros.}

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
  gifts:
    open-when-letters: {en: They weigh nothing and work in any time zone., es: No pesan nada y sirven en cualquier huso horario.}
    hometown-map-print: {en: The first thing to put up on a new wall., es: Lo primero que colgar en una pared nueva.}
    engraved-coordinates-keyring: {en: Home comes along on their new set of keys., es: Su hogar viaja con las llaves nuevas.}
    layflat-family-photo-book: {en: A way to fit everyone into the suitcase., es: Una forma de meter a todos en la maleta.}
    fare-home-credit: {en: Goodbyes are easier with a visit in sight., es: Despedirse cuesta menos con una visita a la vista.}
    new-country-culture-guide: {en: A head start on feeling like a local., es: Ventaja para sentirse pronto de allí.}
    native-speaker-conversation-lessons: {en: 'A friendly first chat, if the language is new too.', es: 'Una primera charla amable, si el idioma también es nuevo.'}
    travel-esim-credit: {en: They can tell you they have landed straight away., es: Podrá avisarte nada más aterrizar.}
    pass-back-and-forth-journal: {en: A friendship can carry on across any border., es: Una amistad puede continuar más allá de cualquier frontera.}
    recorded-voice-keepsake: {en: Familiar voices for the first nights in a new country., es: Voces conocidas para las primeras noches en otro país.}
    family-photo-blanket: {en: Everyone comes along to the new bedroom., es: Todos le acompañan a su nuevo cuarto.}

homesick:
  name: {en: misses home, es: extraña su tierra}
  tone: gentle
  weight: leads
  because: {en: 'A little piece of home, where they are now.', es: 'Un pedacito de casa, allí donde está ahora.'}
  queries:
    en: [taste of home snack box, custom hometown map print, custom photo blanket]
    es: [caja productos típicos, lámina mapa ciudad personalizado, manta personalizada con fotos]
  gifts:
    tastes-of-home-box: {en: One bite and they are back there., es: Un bocado y está de vuelta allí.}
    handwritten-recipe-towel: {en: A bit of the family kitchen in their own., es: Un trocito de la cocina familiar en la suya.}
    hometown-map-print: {en: They can trace the way home with a finger., es: Puede seguir con el dedo el camino a casa.}
    group-video-tribute: {en: 'All the voices they miss, in one place.', es: 'Todas las voces que extraña, en un solo lugar.'}
    home-region-cookbook: {en: Their kitchen can smell like home., es: Su cocina puede oler a casa.}
    open-when-letters: {en: Word from home for the days it feels farthest., es: Noticias de casa para los días en que parece más lejos.}
    fare-home-credit: {en: It gives them a date to count down to., es: Le da una fecha para la cuenta atrás.}
    family-photo-blanket: {en: They can wrap up in the people they miss., es: Puede arroparse con la gente que extraña.}
    recorded-voice-keepsake: {en: 'The sound of home, whenever they need it.', es: 'El sonido de casa, siempre que lo necesite.'}

long distance:
  name: {en: lives far away, es: vive lejos}
  because: {en: A way to feel closer between visits., es: Una forma de sentirse cerca entre visita y visita.}
  queries:
    en: [long distance gift, long distance touch lamps, open when letters]
    es: [regalo a distancia, lámparas a distancia, cartas ábrela cuando]
  avoid_words: [giant, furniture, floor lamp, stand mixer, espresso machine, pizza oven, greenhouse, smoker, wine fridge, recliner, bean bag, treadmill, cabinet,
    standing easel, gigante, mueble, lámpara de pie, amasadora, cafetera espresso, horno de pizza, invernadero, ahumador, vinoteca, tumbona, puf, cinta de correr,
    vitrina]
  gifts:
    paired-touch-lamps: {en: You can say you are thinking of them without a word., es: Puedes decirle que le recuerdas sin una palabra.}
    open-when-letters: {en: You get to be there for moments you can't plan., es: Estarás presente en momentos que no se pueden prever.}
    pass-back-and-forth-journal: {en: 'Something you have both held, however far apart.', es: 'Algo que pasa por tus manos y las suyas, pese a la distancia.'}
    recorded-voice-keepsake: {en: 'Your voice, even when it is too late to call.', es: 'Tu voz, incluso cuando es tarde para llamar.'}
    layflat-family-photo-book: {en: 'Time together, to keep them going until the next visit.', es: Momentos compartidos para aguantar hasta la próxima visita.}
    fare-home-credit: {en: What they would like most is probably to see you., es: Seguramente lo que más quiere es verte.}
    letterbox-flowers: {en: The next best thing to turning up at their door., es: Lo más parecido a aparecer en su puerta.}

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
  gifts:
    open-when-letters: {en: 'Mail from you, even when the mail can''t get through.', es: Cartas tuyas incluso cuando no llega el correo.}
    metal-wallet-photo: {en: Home goes in their pocket and stands up to anything., es: 'Lleva su hogar en el bolsillo, a prueba de todo.'}
    mail-safe-snack-box: {en: 'A welcome change from rations, with some to share.', es: 'Un buen cambio de las raciones, y da para compartir.'}
    thick-merino-boot-socks: {en: Long days in boots are better with good socks., es: Los días largos con botas mejoran con buenos calcetines.}
    contoured-blackout-mask: {en: Shared quarters are seldom dark., es: En un dormitorio compartido rara vez hay oscuridad.}
    glare-free-waterproof-e-reader: {en: Months of reading in very little locker space., es: Meses de lectura en muy poco espacio.}
    waterproof-playing-cards: {en: 'There is a lot of waiting, and always someone to play.', es: Hay mucha espera y siempre alguien con quien jugar.}

little space:
  name: {en: short on space, es: tiene poco espacio}
  weight: follows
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
  gifts:
    dinner-out-for-two: {en: A lovely evening needs no cupboard., es: Una buena velada no necesita armario.}
    three-months-of-audiobooks: {en: 'More books, and not one more shelf.', es: Más libros y ni un estante más.}
    bean-to-bar-flight: {en: It only needs storing for about a week., es: 'Solo hay que guardarlo una semana, como mucho.'}
    glare-free-waterproof-e-reader: {en: 'Every book they want, in the space of one.', es: Todos los libros que quiera en el espacio de uno.}
    two-cinema-tickets-by-email: {en: A big screen that they don't have to find room for., es: Una gran pantalla a la que no hay que buscarle sitio.}
    collapsible-kitchen-set: {en: It gives them back most of a cupboard., es: Le devuelve casi un armario entero.}
    credit-at-their-roaster: {en: 'A second living room, just down the street.', es: Una segunda sala de estar a la vuelta de la esquina.}

minimalist:
  name: {en: prefers fewer things, es: prefiere tener pocas cosas}
  weight: follows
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
  gifts:
    dinner-out-for-two: {en: All that is left afterwards is the memory., es: Lo único que queda después es el recuerdo.}
    new-harvest-olive-oil: {en: 'One very good thing, which gets used to the last drop.', es: 'Una sola cosa muy buena, que se usa hasta la última gota.'}
    bean-to-bar-flight: {en: 'Enjoyed slowly, and then gone.', es: Se disfruta despacio y desaparece.}
    massage-of-their-choice: {en: They come home with nothing but a good mood., es: Vuelve a casa sin nada más que buen humor.}
    art-museum-year-membership: {en: Beautiful things that somebody else looks after., es: Cosas bellas que cuida otra persona.}
    three-months-of-audiobooks: {en: Stories that leave their shelves as they like them., es: Historias que dejan sus estantes como le gustan.}
    tree-planted-in-their-name: {en: It takes up room in a forest instead of their home., es: Ocupa sitio en un bosque y no en su casa.}
    credit-at-their-roaster: {en: 'A pleasure they already love, with nothing to keep.', es: 'Un placer que ya disfruta, sin nada que guardar.'}

has everything:
  name: {en: has everything, es: lo tiene todo}
  weight: follows
  because: {en: The kind of thing people don't buy for themselves., es: De esas cosas que nadie se compra.}
  queries:
    en: [unique personalized gift, unusual experience gift, gourmet tasting box]
    es: [regalo original personalizado, experiencia original regalo, caja degustación gourmet]
  avoid_traits: [mugs]
  avoid_words: [gift set, keychain, socks, set de regalo, llavero, calcetines]
  unless_words: [personalized, custom, personalizado, personalizados]
  gifts:
    group-video-tribute: {en: The one thing they could never order for themselves., es: Lo único que nunca podría encargar por su cuenta.}
    ancestor-photo-restoration: {en: It gives back something they thought was fading for good., es: Le devuelve algo que creía que se borraba sin remedio.}
    typewritten-commissioned-poem: {en: 'There is only one, and it didn''t exist until now.', es: 'Solo hay uno, y hasta ahora no existía.'}
    magazine-from-their-birth-month: {en: A surprise that has been waiting their whole life., es: Una sorpresa que lleva toda su vida esperando.}
    alpaca-walk: {en: It is a safe bet that they don't have an alpaca., es: Es casi seguro que no tiene una alpaca.}
    birthday-front-pages-book: {en: 'Their own years, as the world saw them.', es: 'Sus propios años, tal como los vio el mundo.'}
    hometown-hidden-history-walk: {en: Something new in the place they think they know best., es: Algo nuevo en el lugar que cree conocer mejor.}
    pick-a-cause-card: {en: They get the pleasure of being the one who gives., es: Se lleva el placer de ser quien regala.}
    finishing-salt-flight: {en: Even a full pantry has room for something this small., es: Hasta en una despensa llena cabe algo tan pequeño.}

always cold:
  name: {en: always cold, es: siempre tiene frío}
  cues: [feels the cold, friolera, friolero]
  because: {en: For someone who is never quite warm enough., es: Para quien nunca acaba de entrar en calor.}
  queries:
    en: [heated throw blanket, rechargeable hand warmers, sheepskin slippers]
    es: [manta eléctrica sofá, calentador de manos recargable, zapatillas piel de oveja]
  avoid_words: [cooling, neck fan, ice roller, cold plunge, refrescante, ventilador, rodillo de hielo, baño de hielo]
  gifts:
    heated-throw: {en: It could end the argument about the thermostat., es: Podría acabar con la discusión del termostato.}
    extra-long-hot-water-bottle: {en: No more choosing between warm feet and a warm back., es: Ya no hay que elegir entre pies o espalda calientes.}
    rechargeable-hand-warmers: {en: Their pockets become the warmest place outdoors., es: Sus bolsillos serán el lugar más cálido de la calle.}
    oversized-blanket-hoodie: {en: They never have to leave the blanket behind., es: Nunca más tendrá que dejar la manta atrás.}
    sheepskin-slippers: {en: Cold floors stop being their problem., es: El suelo frío deja de ser su problema.}
    battery-heated-vest: {en: 'Their own central heating, wherever they go.', es: Su propia calefacción allá donde vaya.}
    thick-merino-boot-socks: {en: For feet that ordinary socks have let down., es: Para pies a los que no les bastan los calcetines normales.}
    fleece-fingerless-gloves: {en: For the room that everyone else says is fine., es: Para esa sala en la que nadie más tiene frío.}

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
  gifts:
    cool-touch-blanket: {en: 'Like the cool side of the pillow, all over.', es: 'Como el lado fresco de la almohada, pero de pies a cabeza.'}
    bladeless-neck-fan: {en: 'Their own weather, with nobody else complaining.', es: 'Su propio clima, sin que nadie se queje.'}
    quiet-bedside-fan: {en: Warm nights get a breeze without the rattle., es: Las noches de calor tienen brisa sin ruido.}
    fresh-cotton-sheets: {en: The kind of bed that warm sleepers swear by., es: La cama que prefiere quien pasa calor de noche.}
    insulated-straw-bottle: {en: There will still be ice in it by the afternoon., es: Por la tarde aún le quedará hielo.}
    milonga-hand-fan: {en: A stylish answer to stuffy rooms that never needs charging., es: Una respuesta elegante al bochorno que nunca hay que cargar.}
    cooling-neck-towels: {en: Quick refreshment when the day heats up., es: Frescor rápido cuando aprieta el calor.}

loses things:
  name: {en: loses things, es: lo pierde todo}
  cues: [loses/losing/misplaces + keys/wallet/phone/everything/things]
  because: {en: Less time spent hunting for keys., es: Menos tiempo buscando las llaves.}
  queries:
    en: [bluetooth key finder, wallet tracker card, key holder shelf]
    es: [localizador de llaves, tarjeta localizadora cartera, colgador de llaves con estante]
  avoid_words: [earbuds, stud earrings, cufflinks, auriculares de botón, pendientes de botón, gemelos]
  gifts:
    bluetooth-key-finder: {en: The morning search takes ten seconds., es: La búsqueda de cada mañana dura diez segundos.}
    wallet-tracker-card: {en: Fewer heart-stopping pats of the pocket., es: Menos sustos al palparse el bolsillo.}
    remote-item-finder: {en: It works even when the phone is what's missing., es: Funciona incluso cuando lo perdido es el teléfono.}
    catch-all-valet-tray: {en: At last there is an obvious first place to look., es: Por fin hay un primer sitio obvio donde mirar.}
    entryway-key-shelf: {en: Things get put down before they can wander., es: Las cosas se quedan en su sitio antes de extraviarse.}
    crossbody-phone-strap: {en: It is hard to leave behind what they are wearing., es: Es difícil olvidar lo que se lleva puesto.}

always late:
  name: {en: often running late, es: suele llegar tarde}
  because: {en: A friendly hand with getting out of the door., es: Una ayuda amable para salir de casa a tiempo.}
  queries:
    en: [visual timer, sunrise alarm clock, vibrating reminder watch]
    es: [temporizador visual, despertador luz amanecer, reloj con alarma vibración]
  gifts:
    sunrise-wake-up-light: {en: Mornings get a gentle head start., es: Las mañanas empiezan con una suave ventaja.}
    leakproof-commuter-tumbler: {en: The morning cup can leave when they do., es: La taza de la mañana puede salir a la vez.}
    classic-resin-digital-watch: {en: A fond hint that also happens to be a classic., es: Una indirecta cariñosa que además es un clásico.}
    visual-countdown-timer: {en: It shows how long five more minutes really is., es: Muestra cuánto duran de verdad cinco minutos más.}
    vibrating-reminder-watch: {en: A cue to leave that nobody else has to give., es: Un aviso para salir que no tiene que darle nadie.}
    bluetooth-key-finder: {en: No last-minute hunt with their coat already on., es: Sin búsquedas de último minuto con el abrigo puesto.}

forgetful:
  name: {en: a little forgetful, es: se le olvidan las cosas}
  weight: follows
  because: {en: It does some of the remembering for them., es: Se encarga de recordar algunas cosas.}
  queries:
    en: [magnetic weekly planner, key finder, smart speaker reminders]
    es: [planificador semanal magnético, localizador de llaves, altavoz inteligente]
  avoid_traits: [candles]
  avoid_words: [dementia, alzheimer, senior moment, brain training, bonsai, demencia, alzhéimer, entrenamiento mental, bonsái]
  unless_words: [flameless, sin llama]
  gifts:
    voice-assistant-speaker: {en: They can say it aloud the moment they think of it., es: Puede decirlo en voz alta en cuanto se le ocurra.}
    family-photo-calendar: {en: The dates that matter come with the faces to match., es: Las fechas importantes vienen con sus caras.}
    bluetooth-key-finder: {en: One less thing to keep in their head., es: Una cosa menos que tener en la cabeza.}
    pocket-memo-books: {en: Good ideas get caught before they slip away., es: Las buenas ideas se atrapan antes de escaparse.}
    vibrating-reminder-watch: {en: 'It does the remembering, discreetly.', es: 'Se encarga de recordar, con discreción.'}
    fridge-week-planner: {en: Plans stay where they look several times a day., es: Los planes quedan donde mira varias veces al día.}

phone always dead:
  name: {en: phone is always dead, es: siempre sin batería}
  because: {en: So there is some charge left when it matters., es: Para que le quede batería cuando haga falta.}
  queries:
    en: [mini power bank built in cable, wireless charging stand, keychain charging cable]
    es: [batería externa con cable integrado, base de carga inalámbrica, cable de carga llavero]
  gifts:
    plug-in-mini-power-bank: {en: A rescue small enough that they will really carry it., es: Un rescate tan pequeño que sí lo llevará encima.}
    bedside-charging-stand: {en: It charges without their having to remember., es: Se carga sin que tenga que acordarse.}
    slim-pocket-power-bank: {en: Three percent stops being an emergency., es: El tres por ciento deja de ser una emergencia.}
    gan-multiport-charger: {en: A short stop at a socket goes a long way., es: Una parada corta junto al enchufe rinde mucho.}
    keyring-charging-cable: {en: No more asking around for a cable., es: Se acabó ir pidiendo un cable.}
    ten-foot-charging-cable: {en: They can keep scrolling while it charges., es: Puede seguir usándolo mientras se carga.}

disorganised:
  name: {en: could use some order, es: le vendría bien algo de orden}
  cues: [disorganized, messy]
  because: {en: It gives everyday things a place to go., es: Da un sitio a las cosas de cada día.}
  queries:
    en: [entryway organizer, magnetic weekly planner, bag organizer insert]
    es: [organizador de entrada, planificador semanal magnético, organizador de bolso]
  avoid_words: [figurine, trinket, hoarder, slob, figura, baratija, diógenes, desastre]
  gifts:
    pocket-label-maker: {en: It makes sorting things out oddly enjoyable., es: Hace que ordenar resulte extrañamente divertido.}
    entryway-key-shelf: {en: Order starts with the first thing they put down., es: El orden empieza por lo primero que suelta al llegar.}
    catch-all-valet-tray: {en: A little pile looks deliberate once it has a tray., es: Un montoncito parece intencionado si tiene bandeja.}
    home-organizer-session: {en: Starting is much easier with company., es: Empezar es mucho más fácil en compañía.}
    fridge-week-planner: {en: One glance tells them what is coming., es: Un vistazo le dice lo que viene.}
    bag-organizer-insert: {en: No more digging at the bottom of the bag., es: Se acabó excavar en el fondo del bolso.}
    travel-cable-organizer: {en: One tangle sorted out for good., es: Un enredo resuelto para siempre.}

can't cook:
  name: {en: not much of a cook, es: no se le da la cocina}
  because: {en: A good meal with very little skill needed., es: Comer bien sin apenas saber cocinar.}
  queries:
    en: [easy cookbook for beginners, compact air fryer, meal kit gift card]
    es: [libro de cocina fácil principiantes, freidora de aire compacta, tarjeta regalo kit de recetas]
  avoid_words: [sous vide, mandoline, pasta machine, plating, fermentation, chef's knife, sourdough, molecular, stand mixer, mandolina, máquina de pasta, emplatar,
    fermentación, cuchillo de chef, masa madre, amasadora]
  unless_words: [beginner, beginners, principiantes]
  gifts:
    compact-air-fryer: {en: Good results with hardly any technique., es: Buenos resultados casi sin técnica.}
    five-ingredient-cookbook: {en: An early win makes the next dinner easier., es: Un primer éxito facilita la siguiente cena.}
    meal-kit-week: {en: They get the credit with none of the guesswork., es: Se lleva el mérito sin tener que adivinar nada.}
    toasted-sandwich-press: {en: 'If they can make a sandwich, they can make dinner.', es: 'Si sabe hacer un sándwich, sabe hacer la cena.'}
    sichuan-chili-crisp: {en: One spoonful makes the plainest meal taste planned., es: Una cucharada hace especial el plato más simple.}
    one-switch-rice-cooker: {en: One part of the meal comes out right every time., es: Una parte de la comida sale bien siempre.}
    heat-and-eat-meal-credit: {en: Eating well needn't involve cooking at all., es: Comer bien no tiene por qué implicar cocinar.}
    compact-slow-cooker: {en: Time does the skilled part., es: El tiempo hace la parte difícil.}

no time:
  name: {en: short on time, es: no tiene tiempo}
  weight: follows
  because: {en: It saves time or fits into the gaps., es: Ahorra tiempo o cabe en los ratos sueltos.}
  queries:
    en: [time saving gift, meal delivery gift card, house cleaning gift certificate]
    es: [regalo para ahorrar tiempo, tarjeta regalo comida a domicilio, bono limpieza a domicilio]
  avoid_words: [1000 piece, 2000 piece, model kit, sourdough, bonsai, brewing kit, campaign, time management, 1000 piezas, 2000 piezas, maqueta, masa madre, bonsái,
    kit de cerveza, campaña, gestión del tiempo]
  gifts:
    professional-home-clean: {en: You are really giving them a free Saturday morning., es: En realidad le regalas una mañana de sábado libre.}
    heat-and-eat-meal-credit: {en: An hour back on their busiest evenings., es: Una hora recuperada en sus noches más ocupadas.}
    three-months-of-audiobooks: {en: Reading fits into time they are already spending., es: La lectura cabe en el tiempo que ya dedica a otras cosas.}
    robot-vacuum: {en: Something on the list finally does itself., es: Por fin algo de la lista se hace solo.}
    wash-and-fold-credit: {en: Their weekend no longer runs on wash cycles., es: Su fin de semana ya no depende de la lavadora.}
    eucalyptus-shower-steamers: {en: A treat that adds no minutes to the morning., es: Un capricho que no añade minutos a la mañana.}
    leakproof-commuter-tumbler: {en: For someone who rarely gets to sit down with a cup., es: Para quien rara vez puede sentarse con una taza.}
    single-cup-drip-bags: {en: A really good cup in the time they have., es: Una taza buena de verdad en el tiempo que tiene.}

out in the dark:
  name: {en: often out after dark, es: sale cuando está oscuro}
  because: {en: For seeing and being seen after dark., es: Para ver y que le vean de noche.}
  queries:
    en: [led reflective vest, rechargeable headlamp, keychain flashlight]
    es: [chaleco reflectante led, linterna frontal recargable, linterna llavero]
  avoid_words: [pepper spray, stun gun, noise canceling, noise cancelling, espray de pimienta, táser, cancelación de ruido]
  gifts:
    night-running-light-vest: {en: It says you want them home safe., es: Dice que quieres que llegue bien a casa.}
    rechargeable-light-beanie: {en: They can't forget the flashlight if they are wearing it., es: No puede olvidar la linterna si la lleva puesta.}
    rechargeable-trail-headlamp: {en: The path is lit whichever way they look., es: El camino se ilumina mire adonde mire.}
    reflective-shell-jacket: {en: Drivers will notice them much sooner., es: Los conductores le verán mucho antes.}
    keyring-flashlight: {en: For dark steps and hard-to-find keyholes., es: Para escalones oscuros y cerraduras escondidas.}
    rechargeable-hand-warmers: {en: The cold comes out when the sun goes in., es: El frío llega en cuanto se va el sol.}
    glowing-led-armbands: {en: They go over whatever they already like to wear., es: Van sobre la ropa que ya le gusta llevar.}

struggles with tech:
  name: {en: prefers simple technology, es: prefiere la tecnología sencilla}
  weight: follows
  cues: [not tech savvy, technophobe]
  because: {en: No passwords or menus to wrestle with., es: Sin contraseñas ni menús con que pelearse.}
  queries:
    en: [simple radio large dial, big button tv remote, printed photo calendar]
    es: [radio analógica sencilla, mando tv botones grandes, calendario con fotos impreso]
  avoid_traits: [screens]
  avoid_words: [smart, smartwatch, app, bluetooth, wifi, wi-fi, download, streaming, online, drone, vr, programmable, e-gift, for dummies, inteligente, descarga,
    en línea, dron, realidad virtual, programable, para torpes]
  unless_words: [no app, no wifi, sin app, sin wifi]
  gifts:
    printed-family-newsletter: {en: 'All the family''s photos, with no password.', es: 'Todas las fotos de la familia, sin contraseña.'}
    simple-dial-radio: {en: It works the way things ought to., es: Funciona como deberían funcionar las cosas.}
    layflat-family-photo-book: {en: Pictures they can hold instead of scroll., es: Fotos para tener en la mano y no en una pantalla.}
    family-photo-calendar: {en: Reminders that never need an update., es: Recordatorios que nunca piden actualizarse.}
    patient-tech-lesson: {en: 'They can ask anything, as often as they like.', es: 'Puede preguntar lo que sea, las veces que quiera.'}
    remote-item-finder: {en: A handy gadget with no app to set up., es: Un aparato útil sin aplicación que configurar.}
    letter-writing-set: {en: 'Their kind of messaging, done beautifully.', es: 'Su tipo de mensajería, en versión bonita.'}

left-handed:
  name: {en: left-handed, es: usa la mano izquierda}
  weight: follows
  cues: [lefty, zurdo, zurda]
  because: {en: 'Made for the left hand, for once.', es: 'Hecho, por una vez, para la mano izquierda.'}
  queries:
    en: [left handed gifts, left handed scissors, left handed fountain pen]
    es: [regalos para zurdos, tijeras para zurdos, pluma para zurdos]
  avoid_words: [right handed, right hand, scissors, shears, can opener, golf club, golf glove, fielder's glove, baseball glove, ergonomic mouse, oblique, acoustic
      guitar, electric guitar, para diestros, mano derecha, tijeras, abrelatas, palo de golf, guante de golf, guante de béisbol, ratón ergonómico, oblicuo, guitarra
      acústica, guitarra eléctrica]
  unless_words: [left handed, left hand, lefty, ambidextrous, zurdos, zurdo, zurda, ambidiestro]
  gifts:
    left-handed-fountain-pen: {en: 'For once, a fine pen was made with them in mind.', es: 'Por una vez, una buena pluma está pensada para su mano.'}
    left-handed-scissors: {en: They will find out it was the scissors all along., es: Descubrirá que la culpa siempre fue de las tijeras.}
    quick-dry-pens: {en: No more ink along the side of the hand., es: Se acabó la tinta en el canto de la mano.}
    left-handed-kitchen-set: {en: Their kitchen finally works the right way round., es: Su cocina por fin funciona del lado correcto.}
    left-handed-notebook: {en: They can use the whole line in comfort., es: Puede usar todo el renglón con comodidad.}
    left-handed-mouse: {en: Their better hand gets to do the clicking., es: Su mano buena por fin se encarga de los clics.}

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
  gifts:
    craft-soda-sampler: {en: Something as interesting as anything else on the table., es: Algo tan interesante como cualquier otra bebida de la mesa.}
    single-origin-coffee-trio: {en: 'Plenty to sniff, sip and have opinions about.', es: 'Mucho que oler, probar y comentar.'}
    blooming-tea-flowers: {en: A drink with a real sense of occasion., es: Una bebida con aire de gran ocasión.}
    bean-to-bar-flight: {en: A tasting evening that is just their kind., es: Una noche de cata justo a su medida.}
    matcha-whisk-bowl-set: {en: A drink with a craft and a ritual of its own., es: Una bebida con arte y ritual propios.}
    herbal-evening-tisanes: {en: Something good to pour at the end of the day., es: Algo rico que servirse al final del día.}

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
  gifts:
    vegan-chocolate-box: {en: 'For once, they can pick any one in the box.', es: 'Por una vez, puede elegir cualquiera de la caja.'}
    new-harvest-olive-oil: {en: A luxury with no label to check., es: Un lujo sin etiqueta que revisar.}
    plant-milk-maker: {en: They can make it just the way they like it., es: Puede prepararla justo a su gusto.}
    spring-tofu-press: {en: The tool that other vegans keep recommending., es: El utensilio que más se recomienda en la cocina vegana.}
    vegan-one-pan-cookbook: {en: Nothing in it needs a substitution., es: No hay que sustituir nada en ninguna receta.}
    finishing-salt-flight: {en: Good vegetables deserve a special finish., es: Las buenas verduras merecen un toque final especial.}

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
  gifts:
    world-spice-blend-tins: {en: New directions for the vegetables they already love., es: Nuevos caminos para las verduras que ya le gustan.}
    vegetarian-feasts-cookbook: {en: They get the run of the book rather than one chapter., es: Tiene el libro entero y no un solo capítulo.}
    oyster-mushroom-grow-box: {en: The freshest main course they will ever pick., es: El plato principal más fresco que podrá cosechar.}
    new-harvest-olive-oil: {en: It turns bread and tomatoes into a feast., es: Convierte pan y tomate en un festín.}
    spring-tofu-press: {en: 'Crisp tofu at home, at last.', es: 'Por fin, tofu crujiente en casa.'}
    tin-of-smoked-paprika: {en: 'All the smoky depth, and none of it from meat.', es: 'Todo el sabor ahumado, y nada viene de la carne.'}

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
  gifts:
    new-harvest-olive-oil: {en: A real treat that has nothing to do with sugar., es: Un auténtico capricho que nada tiene que ver con el azúcar.}
    blooming-tea-flowers: {en: 'As pretty as a box of sweets, and needs no sweetening.', es: 'Tan bonito como una caja de dulces, y sin endulzar.'}
    letterbox-flowers: {en: 'A classic way to spoil them, with nothing to count.', es: 'Una forma clásica de mimar, sin nada que contar.'}
    single-origin-coffee-trio: {en: 'Flavors to explore, taken just as they like.', es: 'Sabores que explorar, tomados como prefiera.'}
    local-bookshop-e-gift: {en: A gift about what they enjoy rather than what they eat., es: Un regalo sobre lo que disfruta y no sobre lo que come.}
    two-cinema-tickets-by-email: {en: A treat that doesn't revolve around food., es: Un plan que no gira en torno a la comida.}
    brick-built-roses: {en: A treat to unwrap that has nothing to do with food., es: Una sorpresa que no tiene nada que ver con la comida.}
    sushi-go-drafting-game: {en: The one menu where there is nothing to count but points., es: El único menú en el que solo se cuentan puntos.}
    alpaca-walk: {en: A day that is all about having fun., es: Un día dedicado solo a pasarlo bien.}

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
  gifts:
    gluten-free-bakery-box: {en: 'For once, they needn''t ask what is in it.', es: 'Por una vez, no tiene que preguntar qué lleva.'}
    new-harvest-olive-oil: {en: A delicacy that never had gluten to begin with., es: Una delicia que nunca tuvo gluten.}
    varietal-honey-flight: {en: A whole tasting with nothing they have to skip., es: Una cata entera sin nada que saltarse.}
    finishing-salt-flight: {en: Something special for the dishes they already trust., es: Algo especial para los platos en los que ya confía.}
    blooming-tea-flowers: {en: A treat for the table that is no substitute for anything., es: Un capricho que no es sucedáneo de nada.}
    local-bookshop-e-gift: {en: They can browse a whole shop without reading one label., es: Puede recorrer una tienda entera sin leer una etiqueta.}
    brick-built-roses: {en: A surprise with no ingredients to check., es: Una sorpresa sin ingredientes que revisar.}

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
  gifts:
    flameless-timer-candles: {en: 'All the atmosphere, with nothing in the air.', es: 'Todo el ambiente, sin nada en el aire.'}
    fragrance-free-barrier-set: {en: A pampering set they won't have to pass on., es: Un set de cuidado que no tendrá que regalar.}
    unscented-balm-set: {en: It shows that you remembered., es: Demuestra que te acordaste.}
    mulberry-silk-pillowcase: {en: A bit of luxury that is felt rather than smelled., es: Un poco de lujo que se toca y no se huele.}
    brick-built-roses: {en: A bouquet they can keep in the same room., es: Un ramo que sí puede tener en la misma habitación.}
    waffle-cotton-robe: {en: The spa feeling without the spa smell., es: 'La sensación de un spa, sin su olor.'}

training for an event:
  name: {en: training for an event, es: entrena para una prueba}
  because: {en: For the weeks of training and the rest in between., es: Para las semanas de entrenamiento y sus descansos.}
  queries:
    en: [athlete recovery gift, mini massage gun, foam roller]
    es: [regalo recuperación deportista, mini pistola de masaje, rodillo de espuma]
  avoid_words: [weight loss, finisher, supplement, adelgazar, suplemento]
  gifts:
    massage-of-their-choice: {en: 'A reward for after the hardest week, or the big day.', es: Un premio para después de la semana más dura o del gran día.}
    mini-percussion-massager: {en: Something to look forward to after a hard session., es: Algo que esperar con ganas tras una sesión dura.}
    race-medal-and-bib-hanger: {en: It says you already know they will finish., es: Dice que ya sabes que lo va a lograr.}
    anti-blister-merino-running-socks: {en: There is time to try them out before the day., es: Hay tiempo de probarlos antes del gran día.}
    cushioned-recovery-slides: {en: The best part of training is taking the shoes off., es: Lo mejor de entrenar es quitarse las zapatillas.}
    training-diary: {en: 'On the eve, they can see how much work they have done.', es: La víspera podrá ver todo lo que ha trabajado.}
    mineral-bath-soak-trio: {en: Rest days are part of the plan too., es: Los días de descanso también son parte del plan.}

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
  gifts:
    trip-journal: {en: The small details are the first to fade., es: Los pequeños detalles son lo primero que se olvida.}
    compression-packing-cubes: {en: It leaves room for what they bring back., es: Deja sitio para lo que traiga de vuelta.}
    airport-lounge-pass: {en: The adventure gets a gentle start., es: La aventura empieza con buen pie.}
    clamshell-carry-on-backpack: {en: 'Stairs, buses and cobbles stop being a problem.', es: 'Escaleras, autobuses y adoquines dejan de ser un problema.'}
    travel-esim-credit: {en: They can find their way from the moment they land., es: Podrá orientarse desde que aterrice.}
    slim-pocket-power-bank: {en: 'Their map, camera and tickets share one battery.', es: 'Su mapa, su cámara y sus billetes comparten batería.'}
    universal-usb-c-adapter: {en: One thing ticked off the packing list., es: Una cosa menos en la lista del equipaje.}

learning to drive:
  name: {en: learning to drive, es: aprende a conducir}
  because: {en: For the practice now and the first drives alone., es: Para las prácticas de ahora y los primeros viajes a solas.}
  queries:
    en: [new driver gift, driving lesson gift certificate, roadside emergency kit]
    es: [regalo conductor novel, bono clase de conducir, kit emergencia coche]
  avoid_traits: [alcohol]
  avoid_words: [supercar, radar detector, bad driver, you passed, superdeportivo, detector de radares, mal conductor, aprobado]
  gifts:
    first-car-keyring: {en: It says you are sure they will pass., es: Dice que no dudas de que aprobará.}
    driving-lesson-voucher: {en: A chance to work on the maneuver they like least., es: Una ocasión para practicar la maniobra que menos le gusta.}
    polarized-acetate-sunglasses: {en: Low sun is one less thing to think about., es: El sol bajo es una cosa menos en que pensar.}
    compact-dash-cam: {en: Some reassurance for the first drives alone., es: Algo de tranquilidad para los primeros viajes a solas.}
    roadside-kit: {en: They will feel ready for a first small mishap., es: Tendrá con qué afrontar el primer contratiempo.}
    magnetic-car-charger-mount: {en: Both hands stay on the wheel on unfamiliar roads., es: Las dos manos siguen al volante en rutas desconocidas.}
    keyring-flashlight: {en: Something useful to hang beside that first key., es: Algo útil que colgar junto a esa primera llave.}
    car-seat-gap-organizer: {en: Loose things stay put while they watch the road., es: Las cosas sueltas no se mueven mientras mira la carretera.}

new relationship:
  name: {en: newly together, es: lleváis poco tiempo}
  weight: follows
  because: {en: 'Thoughtful without being too much, too soon.', es: 'Un detalle pensado, sin ir demasiado deprisa.'}
  queries:
    en: [date night gift, two player card game, artisan chocolate tasting]
    es: [plan para dos regalo, juego de cartas para dos, cata de chocolate artesano]
  avoid_words: [engagement, promise ring, diamond, wedding, wife, husband, forever, soulmate, anniversary, lingerie, love about, mr and mrs, family, locket, compromiso,
    alianza, diamante, boda, esposa, esposo, para siempre, alma gemela, aniversario, lencería, familia, guardapelo]
  gifts:
    wheel-throwing-evening-for-two: {en: Being bad at something together is a great date., es: Hacer algo mal en pareja es una gran cita.}
    bean-to-bar-flight: {en: A sweet way to learn each other's tastes., es: Una forma dulce de conocer sus gustos.}
    small-venue-gig-for-two: {en: You might come home with a song of your own., es: Puede que de ahí salga su canción.}
    mini-golf-for-two: {en: 'Playful, easy and not too much too soon.', es: 'Divertido, fácil y sin ir demasiado rápido.'}
    exit-one-night-escape-box: {en: You will find out what kind of team you make., es: Descubrirás qué tal equipo sale.}
    comedy-club-night: {en: Laughing at the same things is a good sign., es: Reírse de lo mismo es buena señal.}
    letterbox-flowers: {en: Romantic without making a speech., es: Romántico sin necesidad de discursos.}
    two-cinema-tickets-by-email: {en: The gift is really another evening with you., es: 'El regalo, en realidad, es otra tarde contigo.'}
    sushi-go-drafting-game: {en: 'A quick game, and an excuse for a rematch.', es: Una partida rápida y una excusa para la revancha.}

barely know them:
  name: {en: you don't know them well, es: apenas le conoces}
  weight: follows
  because: {en: Easy to like without knowing their taste., es: Gusta fácilmente sin conocer sus gustos.}
  queries:
    en: [gourmet chocolate gift box, insulated tumbler, coffee shop gift card]
    es: [caja de bombones gourmet, vaso térmico, tarjeta regalo cafetería]
  avoid_traits: [clothing, jewelry, cosmetics, alcohol, novelty]
  avoid_words: [perfume, cologne, romantic, lingerie, pajamas, religious, political, weight loss, colonia, romántico, lencería, pijama, religioso, político, adelgazar]
  gifts:
    bean-to-bar-flight: {en: It feels chosen without being too personal., es: Se nota elegido sin ser demasiado personal.}
    new-harvest-olive-oil: {en: Welcome in almost any kitchen., es: Se agradece en casi cualquier cocina.}
    local-bookshop-e-gift: {en: You make the gesture and they supply the taste., es: 'Tú pones el detalle y la otra persona, el gusto.'}
    chocolatier-praline-box: {en: 'Generous, and easy for them to share.', es: Generoso y fácil de compartir.}
    shortbread-keepsake-tin: {en: A friendly gesture that puts nobody on the spot., es: Un detalle amable que no compromete a nadie.}
    desk-succulent-in-a-pot: {en: It suits any desk or windowsill., es: Queda bien en cualquier mesa o ventana.}
    leakproof-commuter-tumbler: {en: Useful whatever they like to drink., es: Útil beba lo que beba.}

host:
  name: {en: is hosting you, es: te recibe en su casa}
  weight: leads
  because: {en: A thank-you they can enjoy after the guests have gone., es: Un agradecimiento para disfrutar cuando se vayan las visitas.}
  queries:
    en: [host gift, extra virgin olive oil gift, linen tea towels]
    es: [regalo para anfitriones, aceite de oliva virgen extra regalo, paños de cocina de lino]
  avoid_traits: [clothing]
  avoid_words: [cleaning, air freshener, etiquette, limpieza, ambientador, protocolo]
  gifts:
    new-harvest-olive-oil: {en: Something for them to enjoy after the guests have gone., es: Algo para disfrutar cuando se hayan ido las visitas.}
    hand-dipped-beeswax-tapers: {en: For the next table they set so nicely., es: Para la próxima mesa que ponga con tanto esmero.}
    chocolatier-praline-box: {en: They can pass them round or hide them for later., es: Puede ofrecerlos o esconderlos para después.}
    cheese-pairing-preserves: {en: Their next cheese board is half done., es: Su próxima tabla de quesos ya está medio hecha.}
    potted-moth-orchid: {en: No hunting for a vase while guests arrive., es: Sin buscar un jarrón mientras llega la gente.}
    finishing-salt-flight: {en: A small thank-you to whoever did the cooking., es: Un pequeño agradecimiento a quien cocinó.}
    washed-linen-tea-towels: {en: Best given with an offer to dry the dishes., es: Mejor si van con la oferta de secar los platos.}

wedding:
  name: {en: getting married, es: se casa}
  weight: leads
  cues: [getting married, engaged, boda]
  because: {en: Something for the life they are making together., es: Algo para la vida que construyen en común.}
  queries:
    en: [wedding gift for couple, engraved serving board, custom star map print]
    es: [regalo de boda pareja, tabla de servir grabada, mapa estelar personalizado]
  avoid_words: [divorce, game over, ball and chain, for one, funeral, divorcio, para uno]
  gifts:
    honeymoon-fund-gift: {en: They will think of you on one of their happiest days., es: Se acordarán de ti en uno de sus días más felices.}
    night-sky-date-print: {en: A part of the day they will be too busy to look at., es: Una parte de ese día que no tendrán tiempo de mirar.}
    engraved-wood-serving-board: {en: It will come out for every anniversary., es: Saldrá a la mesa en cada aniversario.}
    heirloom-enameled-casserole: {en: Something to grow old with them., es: Algo que envejecerá con la pareja.}
    stonewashed-linen-tablecloth: {en: For all the people they will gather at their table., es: Para toda la gente que reunirán a su mesa.}
    scratch-off-date-cards: {en: 'For after the wedding, when there is nothing left to plan.', es: 'Para después de la boda, cuando no quede nada que planear.'}
    dinner-out-for-two: {en: A quiet table after the big party., es: Una mesa tranquila después de la gran fiesta.}
    brass-floating-glass-frame: {en: The invitation or a flower from the day can stay on show., es: La invitación o una flor de ese día quedan a la vista.}
    dated-ceramic-keepsake: {en: 'A small reminder of the day, year after year.', es: 'Un pequeño recuerdo de ese día, año tras año.'}
