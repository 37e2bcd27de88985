- id: memorial-wind-chime
  name: {en: Memorial wind chime, es: Campanas de viento conmemorativas}
  about:
    en: "Low, soft notes for a porch, with room for a name on the sail."
    es: "Notas graves y suaves para el porche, con espacio para grabar un nombre."
  search: {en: memorial wind chime, es: campanas de viento conmemorativas}
  ages: [16, 99]
  price: [25, 48]
  involves: [decor, noise]
  icon: wind
  role: keepsake
  kinds: [personal]
  needs: [hearing]

- id: letters-to-remember-journal
  name: {en: Journal for memories of someone loved, es: Diario de recuerdos de un ser querido}
  about:
    en: "Gentle prompts for writing down the stories, whenever they feel ready."
    es: "Preguntas delicadas para anotar sus historias, cuando tenga ánimo."
  search: {en: grief remembrance journal, es: diario de duelo y recuerdos}
  ages: [16, 99]
  price: [12, 20]
  involves: [books]
  icon: notebook-pen
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: engraved-memory-box
  name: {en: Engraved wooden memory box, es: Caja de recuerdos de madera grabada}
  about:
    en: "One safe place for letters, photos and the small things that matter."
    es: "Un lugar seguro para cartas, fotos y las pequeñas cosas que importan."
  search: {en: engraved wooden memory box, es: caja de recuerdos de madera grabada}
  ages: [6, 99]
  price: [26, 50]
  icon: archive
  role: keepsake
  kinds: [personal]

- id: soup-and-bread-delivery
  name: {en: Soup and bread sent to their door, es: Sopa y pan a domicilio}
  about:
    en: "A few meals that only need warming, for days when cooking is too much."
    es: "Unas comidas que solo hay que calentar, para los días en que cocinar cuesta."
  search: {en: soup care package delivery, es: cesta de sopas y caldos a domicilio}
  ages: [16, 99]
  price: [45, 95]
  involves: [food, gluten, meat, dairy]
  icon: soup
  role: treat
  appeal: delight
  kinds: [consumable, cosy]

- id: remembrance-rose-bush
  name: {en: A rose to plant in their memory, es: Un rosal para plantar en su memoria}
  about:
    en: It grows in a pot or a border and flowers again each year.
    es: Crece en maceta o en el jardín y vuelve a florecer cada año.
  search: {en: memorial rose bush live plant, es: rosal planta natural para regalo}
  ages: [16, 99]
  price: [30, 55]
  involves: [plants]
  icon: flower-2
  role: keepsake
  appeal: delight
  kinds: [personal]

- id: pocket-hug-token
  name: {en: Pewter heart for a pocket, es: Corazón de peltre para el bolsillo}
  about:
    en: A small thing to hold that says someone is thinking of them.
    es: Algo pequeño que apretar en la mano y que dice que alguien se acuerda.
  search: {en: pewter pocket heart token, es: corazón de bolsillo amuleto abrazo}
  ages: [6, 99]
  price: [8, 15]
  icon: heart
  role: comfort
  kinds: [personal]

- id: photo-locket
  name: {en: Silver locket with a photo, es: Guardapelo de plata con foto}
  about:
    en: "Keeps a loved face close, seen only when they choose."
    es: "Lleva cerca un rostro querido, a la vista solo cuando quiera."
  search: {en: silver locket with a photo, es: guardapelo de plata con foto}
  ages: [16, 99]
  price: [35, 75]
  involves: [jewelry]
  icon: heart
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: handwritten-recipe-towel
  name: {en: A handwritten recipe printed on linen, es: Una receta manuscrita impresa en lino}
  about:
    en: "A family recipe card, copied in the hand that wrote it."
    es: "Una receta de familia, con la letra de quien la escribió."
  search: {en: custom handwritten recipe tea towel, es: paño cocina personalizado receta manuscrita}
  ages: [16, 99]
  price: [18, 30]
  involves: [kitchen]
  icon: pen-line
  role: keepsake
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: pet-memorial-portrait
  name: {en: Hand-drawn portrait of their pet, es: Retrato a mano de su mascota}
  about:
    en: "Drawn from a favorite photo, with the name underneath."
    es: "Dibujado a partir de una foto querida, con su nombre debajo."
  search: {en: custom pet memorial portrait, es: retrato mascota personalizado recuerdo}
  ages: [5, 99]
  price: [30, 70]
  involves: [decor]
  icon: image
  role: keepsake
  appeal: delight
  kinds: [personal, handmade]
  needs: [sight]

- id: pet-collar-memorial-frame
  name: {en: Memorial frame for a photo and collar, es: Marco de recuerdo para foto y collar}
  about:
    en: Gives the collar and tag a place beside a favorite picture.
    es: Da al collar y a la placa un sitio junto a su mejor foto.
  search: {en: pet memorial frame collar holder, es: marco recuerdo mascota collar}
  ages: [6, 99]
  price: [18, 30]
  involves: [decor]
  icon: frame
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: pet-memorial-stone
  name: {en: Memorial stone with their pet's name, es: Piedra conmemorativa con el nombre de su mascota}
  about:
    en: Marks a favorite spot in the garden or sits on a shelf.
    es: Señala su rincón favorito del jardín o descansa en un estante.
  search: {en: personalized pet memorial stone, es: piedra conmemorativa mascota personalizada}
  ages: [5, 99]
  price: [20, 38]
  involves: [decor]
  icon: paw-print
  role: keepsake
  kinds: [personal]

- id: pet-likeness-keyring
  name: {en: Memorial keyring with their pet's face, es: Llavero de recuerdo con la cara de su mascota}
  about:
    en: Engraved from a photo and small enough to go everywhere.
    es: "Grabado a partir de una foto, para llevarlo siempre encima."
  search: {en: custom pet photo memorial keychain, es: llavero foto mascota grabado}
  ages: [8, 99]
  price: [12, 24]
  icon: key-round
  role: keepsake
  kinds: [personal]

- id: shelter-gift-in-memory
  name: {en: Shelter donation in their pet's memory, es: Donativo a una protectora en memoria de su mascota}
  about:
    en: "Helps care for another animal, with a card that names theirs."
    es: "Ayuda a cuidar de otro animal, con una tarjeta que nombra al suyo."
  search: {en: animal shelter memorial donation, es: donativo protectora de animales}
  ages: [16, 99]
  price: [15, 60]
  form: digital
  icon: hand-heart
  role: cause
  kinds: [charity, digital, personal]

- id: forget-me-not-pot
  name: {en: Forget-me-nots to grow in a pot, es: Nomeolvides para cultivar en maceta}
  about:
    en: Small blue flowers to sow when they feel like it.
    es: Florecitas azules para sembrar cuando le apetezca.
  search: {en: forget me not grow kit, es: kit cultivo nomeolvides}
  ages: [5, 99]
  price: [10, 18]
  involves: [plants]
  icon: flower
  role: project

- id: forget-me-not-necklace
  name: {en: Pressed forget-me-not pendant, es: Colgante de nomeolvides prensado}
  about:
    en: "A real flower under resin, with no words to explain to anyone."
    es: "Una flor de verdad en resina, sin palabras que explicar a nadie."
  search: {en: pressed forget-me-not pendant, es: colgante de nomeolvides prensado}
  ages: [16, 99]
  price: [20, 42]
  involves: [jewelry]
  icon: flower
  role: wear
  kinds: [handmade]

- id: plain-remembrance-candle
  name: {en: Unscented candle in a ceramic holder, es: Vela sin perfume en portavelas de cerámica}
  about:
    en: Something quiet to light on the days that matter.
    es: Una luz discreta para encender en los días señalados.
  search: {en: unscented candle in a ceramic holder, es: vela sin perfume en portavelas de cerámica}
  ages: [16, 99]
  price: [16, 30]
  involves: [candles]
  icon: flame
  role: comfort
  kinds: [cosy]

- id: cloud-soft-socks
  name: {en: Very soft lounge socks, es: Calcetines muy suaves de estar en casa}
  about:
    en: "Warm, loose at the ankle and made for the sofa."
    es: "Cálidos, holgados en el tobillo y pensados para el sofá."
  search: {en: soft cozy lounge socks, es: calcetines suaves de casa}
  ages: [8, 99]
  price: [12, 22]
  involves: [clothing]
  icon: footprints
  role: comfort
  kinds: [cosy]

- id: washable-fleece-lap-blanket
  name: {en: Soft washable lap blanket, es: Manta de regazo suave y lavable}
  about:
    en: "Light, warm and sized for a chair rather than a bed."
    es: "Ligera, cálida y del tamaño justo para un sillón."
  search: {en: soft washable lap blanket, es: manta de regazo suave y lavable}
  ages: [3, 99]
  price: [18, 32]
  icon: bed-single
  role: comfort
  kinds: [cosy]

- id: boy-mole-fox-horse
  name: {en: "The Boy, the Mole, the Fox and the Horse", es: "El niño, el topo, el zorro y el caballo"}
  about:
    en: "Charlie Mackesy's ink drawings and few, kind words, to open at any page."
    es: "Dibujos a tinta y pocas palabras amables de Charlie Mackesy, para abrir por cualquier página."
  search: {en: "the boy, the mole, the fox and the horse", es: "el niño, el topo, el zorro y el caballo"}
  ages: [7, 99]
  price: [13, 23]
  involves: [books]
  icon: book-heart
  role: read
  appeal: delight
  needs: [sight]

- id: handyman-hours
  name: {en: A few hours of odd jobs done, es: Unas horas de arreglos en casa}
  about:
    en: "Someone comes to hang, fix or assemble whatever has been waiting."
    es: "Alguien va a colgar, arreglar o montar lo que estaba pendiente."
  search: {en: handyman service gift card, es: tarjeta regalo manitas a domicilio}
  ages: [18, 99]
  price: [80, 160]
  involves: [vouchers]
  form: digital
  icon: hammer
  role: fix
  kinds: [practical]

- id: open-when-letters
  name: {en: Open-when letters to fill in, es: "Cartas «ábrela cuando» para rellenar"}
  about:
    en: You write them now and they open one whenever they need it.
    es: Las escribes ahora y abre una cada vez que le haga falta.
  search: {en: open when letters kit, es: cartas ábrela cuando}
  ages: [10, 99]
  price: [10, 18]
  icon: mails
  role: keepsake
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: beginner-pottery-class-seat
  name: {en: A place at a pottery class, es: Una plaza en un taller de cerámica}
  about:
    en: A couple of hours with busy hands and friendly company.
    es: Un par de horas con las manos ocupadas y buena compañía.
  search: {en: pottery class gift certificate, es: bono regalo taller cerámica}
  interests: [pottery]
  ages: [16, 99]
  price: [45, 85]
  involves: [outings]
  form: experience
  icon: amphora
  role: learn
  level: basic
  kinds: [experience]
  needs: [hands]

- id: fresh-cotton-sheets
  name: {en: Fresh cotton percale sheets, es: Sábanas nuevas de percal de algodón}
  about:
    en: "Crisp, breathable bedding that makes a room feel new."
    es: Ropa de cama fresca y transpirable que renueva el dormitorio.
  search: {en: cotton percale sheet set, es: juego sábanas percal algodón}
  ages: [16, 99]
  price: [45, 95]
  icon: bed
  role: comfort
  kinds: [practical]

- id: ten-foot-charging-cable
  name: {en: Extra-long charging cable, es: Cable de carga extralargo}
  about:
    en: Ten feet reach from a far socket to the bed or sofa.
    es: Tres metros que llegan de un enchufe lejano a la cama o al sofá.
  search: {en: extra-long charging cable, es: cable de carga extralargo}
  ages: [10, 99]
  price: [9, 16]
  involves: [electronics]
  icon: cable
  role: fix
  appeal: dull
  kinds: [practical]

- id: gooseneck-tablet-holder
  name: {en: Bedside arm for a phone or tablet, es: Brazo de cama para móvil o tableta}
  about:
    en: Holds the screen for films and calls so their hands don't have to.
    es: Sujeta la pantalla para ver películas o hablar sin cansar las manos.
  search: {en: gooseneck tablet holder bed, es: soporte tablet cama brazo flexible}
  ages: [8, 99]
  price: [17, 28]
  icon: tablet
  role: fix
  kinds: [practical]

- id: backrest-reading-pillow
  name: {en: Backrest pillow with arms, es: Cojín de respaldo con brazos}
  about:
    en: Makes sitting up in bed as comfortable as an armchair.
    es: Para sentarse en la cama tan a gusto como en un sillón.
  search: {en: backrest pillow with arms, es: cojín de respaldo con brazos}
  ages: [8, 99]
  price: [32, 58]
  icon: armchair
  role: comfort
  kinds: [cosy]

- id: unscented-balm-set
  name: {en: Unscented hand and lip balm, es: Bálsamo de manos y labios sin perfume}
  about:
    en: "Plain, rich balms with no added fragrance."
    es: "Bálsamos sencillos y untuosos, sin perfume añadido."
  search: {en: unscented hand and lip balm, es: bálsamo de manos y labios sin perfume}
  ages: [16, 99]
  price: [12, 24]
  involves: [cosmetics]
  icon: hand
  role: comfort
  kinds: [consumable]

- id: insulated-straw-bottle
  name: {en: Insulated bottle with a straw and handle, es: Botella térmica con pajita y asa}
  about:
    en: Keeps water cold for hours and opens with one hand.
    es: Mantiene el agua fría durante horas y se abre con una mano.
  search: {en: insulated bottle with a straw and handle, es: botella térmica con pajita y asa}
  ages: [6, 99]
  price: [18, 35]
  icon: cup-soda
  role: gear
  kinds: [practical]

- id: front-opening-soft-wrap
  name: {en: Soft wrap with pockets, es: Chal suave con bolsillos}
  about:
    en: Goes over the shoulders with no sleeves or buttons to manage.
    es: "Se echa sobre los hombros, sin mangas ni botones con que pelear."
  search: {en: fleece shawl wrap with pockets, es: chal polar con bolsillos}
  ages: [16, 99]
  price: [26, 48]
  involves: [clothing]
  icon: shirt
  role: comfort
  kinds: [cosy]

- id: ride-credit
  name: {en: Credit for door-to-door rides, es: Saldo para viajes de puerta a puerta}
  about:
    en: "Covers a few trips without driving, parking or asking a favor."
    es: "Cubre varios trayectos sin conducir, aparcar ni pedir favores."
  search: {en: rideshare gift card, es: tarjeta regalo taxi vtc}
  ages: [18, 99]
  price: [25, 75]
  involves: [vouchers]
  form: digital
  icon: car-taxi-front
  role: fix
  kinds: [practical, digital]

- id: cushioned-lap-tray
  name: {en: Cushioned lap tray, es: Bandeja de regazo con cojín}
  about:
    en: "A steady surface for lunch, a book or a puzzle."
    es: "Una superficie estable para comer, leer o hacer pasatiempos."
  search: {en: cushioned lap tray, es: bandeja de regazo con cojín}
  ages: [6, 99]
  price: [22, 38]
  icon: rectangle-horizontal
  role: fix
  kinds: [practical]

- id: coloring-book-and-pencils
  name: {en: Botanical coloring book with pencils, es: Libro botánico para colorear con lápices}
  about:
    en: Easy to pick up for ten minutes and put down again.
    es: Fácil de empezar diez minutos y volver a dejar.
  search: {en: botanical coloring book with pencils, es: libro botánico para colorear con lápices}
  ages: [10, 99]
  price: [14, 25]
  involves: [books]
  icon: palette
  role: play
  needs: [sight, hands]

- id: wide-heating-pad
  name: {en: Wide heating pad with a timer, es: Almohadilla térmica grande con temporizador}
  about:
    en: "Soft, even warmth that switches itself off."
    es: Calor suave y uniforme que se apaga solo.
  search: {en: wide heating pad with a timer, es: almohadilla térmica grande con temporizador}
  ages: [16, 99]
  price: [24, 45]
  involves: [electronics]
  icon: heater
  role: comfort
  kinds: [cosy]

- id: heated-throw
  name: {en: Heated throw, es: Manta eléctrica de sofá}
  about:
    en: Warms the person rather than the whole room.
    es: Calienta a la persona sin calentar toda la habitación.
  search: {en: heated throw, es: manta eléctrica de sofá}
  ages: [16, 99]
  price: [38, 75]
  involves: [electronics]
  icon: heater
  role: comfort
  appeal: delight
  kinds: [cosy, practical]

- id: page-turner-remote
  name: {en: Remote page turner for an e-reader, es: Pasapáginas a distancia para lector electrónico}
  about:
    en: Turns the page with one click while their arms stay under the blanket.
    es: Pasa la página con un clic sin sacar los brazos de la manta.
  search: {en: remote page turner for an e-reader, es: pasapáginas a distancia para lector electrónico}
  ages: [16, 99]
  price: [16, 28]
  involves: [electronics]
  icon: book-open
  role: fix
  appeal: delight
  needs: [sight]

- id: lumbar-cushion
  name: {en: Memory foam lumbar cushion, es: Cojín lumbar viscoelástico}
  about:
    en: Fills the gap between the lower back and a chair or car seat.
    es: Rellena el hueco entre la espalda y la silla o el asiento del coche.
  search: {en: memory foam lumbar cushion, es: cojín lumbar viscoelástico}
  ages: [16, 99]
  price: [22, 40]
  icon: armchair
  role: comfort
  kinds: [practical]

- id: contoured-knee-pillow
  name: {en: Contoured knee pillow, es: Almohada ergonómica para las rodillas}
  about:
    en: Stays between the knees for people who sleep on their side.
    es: Se queda entre las rodillas de quien duerme de lado.
  search: {en: contoured knee pillow, es: almohada ergonómica para las rodillas}
  ages: [16, 99]
  price: [17, 29]
  icon: bed
  role: comfort
  kinds: [practical]

- id: long-reach-grabber
  name: {en: Lightweight reacher, es: Pinza de alcance ligera}
  about:
    en: Picks things off the floor or a high shelf without bending or stretching.
    es: Recoge cosas del suelo o de un estante sin agacharse ni estirarse.
  search: {en: lightweight reacher, es: pinza de alcance ligera}
  ages: [16, 99]
  price: [12, 22]
  icon: hand
  role: fix
  appeal: dull
  kinds: [practical]

- id: long-wooden-shoehorn
  name: {en: Long wooden shoehorn, es: Calzador largo de madera}
  about:
    en: "Shoes go on without bending, and it looks good by the door."
    es: "Para calzarse sin agacharse, y queda bien junto a la puerta."
  search: {en: long wooden shoehorn, es: calzador largo de madera}
  ages: [16, 99]
  price: [12, 24]
  icon: footprints
  role: fix
  appeal: dull
  kinds: [practical]

- id: massage-of-their-choice
  name: {en: A massage at a time they choose, es: Un masaje cuando prefiera}
  about:
    en: An hour with a qualified therapist and nothing else to do.
    es: Una hora con un profesional y nada más que hacer.
  search: {en: massage gift certificate, es: bono regalo masaje}
  ages: [18, 99]
  price: [70, 125]
  involves: [outings]
  form: experience
  icon: hand-heart
  role: treat
  kinds: [experience, luxury]

- id: cooling-gel-cap
  name: {en: Cooling gel cap, es: Gorro de gel frío}
  about:
    en: A soft wrap from the fridge that covers the eyes and blocks the light.
    es: "Una funda blanda que se enfría en la nevera, cubre los ojos y tapa la luz."
  search: {en: cold gel head wrap cap, es: gorro gel frío cabeza}
  ages: [12, 99]
  price: [15, 27]
  icon: snowflake
  role: comfort

- id: soft-filter-earplugs
  name: {en: Reusable noise-softening earplugs, es: Tapones reutilizables que suavizan el ruido}
  about:
    en: They turn a loud room down without shutting it out.
    es: Bajan el volumen de un lugar ruidoso sin aislar del todo.
  search: {en: reusable noise reducing earplugs, es: tapones reducción ruido reutilizables}
  ages: [12, 99]
  price: [18, 35]
  icon: ear
  role: fix
  kinds: [practical]
  needs: [hearing]

- id: amber-bedside-lamp
  name: {en: Dimmable amber bedside lamp, es: Lámpara de noche ámbar regulable}
  about:
    en: "A low, warm glow that comes on with a touch."
    es: Una luz tenue y cálida que se enciende con un toque.
  search: {en: dimmable amber bedside lamp, es: lámpara de noche ámbar regulable}
  ages: [3, 99]
  price: [17, 29]
  involves: [electronics]
  icon: lamp
  role: comfort
  kinds: [cosy]
  needs: [sight]

- id: lighted-page-magnifier
  name: {en: Large lighted magnifier, es: Lupa grande con luz}
  about:
    en: "A wide, bright lens for letters, labels and menus."
    es: "Una lente ancha e iluminada para cartas, etiquetas y menús."
  search: {en: large lighted magnifier, es: lupa grande con luz}
  ages: [16, 99]
  price: [15, 28]
  icon: zoom-in
  role: fix
  kinds: [practical]
  needs: [sight]

- id: talking-watch
  name: {en: Talking watch, es: Reloj de pulsera parlante}
  about:
    en: Says the time aloud at the press of a button.
    es: Dice la hora en voz alta al pulsar un botón.
  search: {en: talking watch, es: reloj de pulsera parlante}
  ages: [8, 99]
  price: [28, 55]
  involves: [electronics]
  icon: watch
  role: fix
  kinds: [practical]
  needs: [hearing]

- id: voice-assistant-speaker
  name: {en: Voice-controlled speaker, es: Altavoz controlado por voz}
  about:
    en: "Plays radio, reads audiobooks and sets reminders when asked aloud."
    es: "Pone la radio, lee audiolibros y crea recordatorios con solo pedirlo."
  search: {en: voice-controlled speaker, es: altavoz controlado por voz}
  ages: [16, 99]
  price: [40, 65]
  involves: [electronics]
  icon: speaker
  role: gear
  kinds: [practical]
  needs: [hearing]

- id: jumbo-index-cards
  name: {en: Large-print playing cards, es: Naipes de números grandes}
  about:
    en: "The usual deck, with numbers that are far easier to see."
    es: "La baraja de siempre, con números mucho más fáciles de ver."
  search: {en: large-print playing cards, es: naipes de números grandes}
  ages: [6, 99]
  price: [7, 14]
  icon: spade
  role: play
  appeal: dull
  needs: [sight]

- id: bright-floor-lamp
  name: {en: Bright adjustable reading lamp, es: Lámpara de lectura potente y orientable}
  about:
    en: "Puts strong, even light exactly over the chair."
    es: Pone una luz intensa y uniforme justo sobre el sillón.
  search: {en: bright adjustable reading lamp, es: lámpara de lectura potente y orientable}
  ages: [16, 99]
  price: [40, 85]
  involves: [electronics]
  icon: lamp-floor
  role: fix
  kinds: [practical]
  needs: [sight]

- id: tactile-dominoes
  name: {en: Tactile dominoes with raised dots, es: Dominó táctil de puntos en relieve}
  about:
    en: "Read by touch, so everyone plays the same game."
    es: "Se lee con los dedos, y todos juegan en igualdad."
  search: {en: tactile dominoes with raised dots, es: dominó táctil de puntos en relieve}
  ages: [6, 99]
  price: [14, 28]
  icon: dice-5
  role: play
  appeal: delight

- id: recorded-voice-keepsake
  name: {en: Audio keepsake with your voices, es: Recuerdo de audio con vuestras voces}
  about:
    en: One button plays a message recorded by the people they love.
    es: Un botón reproduce un mensaje grabado por sus seres queridos.
  search: {en: recordable voice message keepsake box, es: caja mensaje de voz grabable}
  ages: [3, 99]
  price: [14, 28]
  involves: [electronics]
  icon: mic
  role: keepsake
  appeal: delight
  kinds: [personal]
  needs: [hearing]

- id: fragrant-herb-pots
  name: {en: Pots of fragrant herbs, es: Macetas de hierbas aromáticas}
  about:
    en: "Mint, rosemary and thyme, each known by touch and smell."
    es: "Menta, romero y tomillo, que se reconocen por el tacto y el olor."
  search: {en: live potted herb trio, es: plantas aromáticas naturales maceta}
  ages: [16, 99]
  price: [20, 36]
  involves: [plants, scent]
  icon: sprout
  role: supply
  appeal: delight
  kinds: [eco]

- id: vibrating-alarm-clock
  name: {en: Vibrating alarm clock, es: Despertador con vibración}
  about:
    en: A pad under the pillow wakes them without relying on sound.
    es: Un disco bajo la almohada despierta sin depender del sonido.
  search: {en: vibrating alarm clock, es: despertador con vibración}
  ages: [10, 99]
  price: [22, 40]
  involves: [electronics]
  icon: vibrate
  role: fix
  kinds: [practical]

- id: flashing-doorbell
  name: {en: Doorbell that flashes, es: Timbre con luz}
  about:
    en: A plug-in receiver lights up when someone is at the door.
    es: Un receptor de enchufe se ilumina cuando llaman a la puerta.
  search: {en: doorbell that flashes, es: timbre con luz}
  ages: [16, 99]
  price: [18, 30]
  involves: [electronics]
  icon: bell-ring
  role: fix
  appeal: dull
  kinds: [practical]
  needs: [sight]

- id: captioned-show-seats
  name: {en: Seats at a captioned performance, es: Entradas para una función con subtítulos}
  about:
    en: Live theater with every line shown as text.
    es: Teatro en directo con cada frase a la vista.
  search: {en: open captioned theater tickets, es: entradas teatro accesible subtítulos}
  ages: [16, 99]
  price: [60, 130]
  involves: [outings]
  form: experience
  icon: captions
  role: outing
  appeal: delight
  kinds: [experience, for two]
  needs: [sight]

- id: day-and-date-clock
  name: {en: Clock that spells out the day, es: Reloj que muestra el día con letras}
  about:
    en: "Shows the day, date and time in large, plain words."
    es: "Muestra el día, la fecha y la hora con letras grandes y claras."
  search: {en: large digital day date clock, es: reloj calendario digital letras grandes}
  ages: [16, 99]
  price: [32, 58]
  involves: [electronics]
  icon: calendar-clock
  role: fix
  kinds: [practical]
  needs: [sight]

- id: one-button-music-player
  name: {en: Music player with one big button, es: Reproductor de música de un solo botón}
  about:
    en: You load the songs they love and one press plays them.
    es: Cargas sus canciones favoritas y suenan con una sola pulsación.
  search: {en: simple music player one button seniors, es: reproductor música sencillo mayores}
  ages: [16, 99]
  price: [55, 130]
  involves: [electronics]
  icon: music
  role: gear
  appeal: delight
  kinds: [personal]
  needs: [hearing]

- id: large-piece-adult-jigsaw
  name: {en: Jigsaw with a few large pieces, es: Puzle de pocas piezas grandes}
  about:
    en: A grown-up picture in around thirty-five pieces that are easy to hold.
    es: Una imagen para adultos en unas treinta y cinco piezas fáciles de sujetar.
  search: {en: "35 large piece jigsaw for seniors", es: puzle piezas grandes personas mayores}
  ages: [16, 99]
  price: [13, 24]
  icon: puzzle
  role: play
  needs: [sight]

- id: captioned-family-album
  name: {en: Family album with room for names, es: Álbum familiar con espacio para nombres}
  about:
    en: "One big photo to a page, labeled by you, to look through together."
    es: "Una foto grande por página, rotulada por ti, para mirar en compañía."
  search: {en: photo album with writing space, es: álbum de fotos con espacio para escribir}
  ages: [16, 99]
  price: [14, 26]
  icon: book-image
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: tactile-lap-quilt
  name: {en: Lap quilt with textures to handle, es: Manta de regazo con texturas}
  about:
    en: Sewn-on ribbons and soft patches give hands something to do.
    es: Cintas y retales suaves cosidos para tener las manos ocupadas.
  search: {en: fidget lap blanket for adults, es: manta sensorial personas mayores}
  ages: [16, 99]
  price: [26, 50]
  icon: hand
  role: comfort
  kinds: [cosy]

- id: lifelike-companion-cat
  name: {en: Lifelike companion cat, es: Gato de compañía realista}
  about:
    en: "Purrs and moves when stroked, and needs no looking after."
    es: "Ronronea y se mueve al acariciarlo, y no necesita cuidados."
  search: {en: robotic companion cat for seniors, es: gato robot de compañía mayores}
  ages: [16, 99]
  price: [110, 160]
  involves: [electronics]
  icon: cat
  role: comfort
  kinds: [cosy]

- id: electric-jar-opener
  name: {en: One-touch jar opener, es: Abridor de tarros automático}
  about:
    en: Sits on the lid and does the twisting itself.
    es: Se apoya en la tapa y la gira solo.
  search: {en: one-touch jar opener, es: abridor de tarros automático}
  ages: [16, 99]
  price: [20, 36]
  involves: [kitchen, electronics]
  icon: cooking-pot
  role: fix
  kinds: [practical]

- id: microwavable-mittens
  name: {en: Microwavable mittens, es: Manoplas para calentar en el microondas}
  about:
    en: A few minutes of soft warmth around both hands.
    es: Unos minutos de calor suave alrededor de las dos manos.
  search: {en: microwavable mittens, es: manoplas para calentar en el microondas}
  ages: [16, 99]
  price: [17, 29]
  icon: hand
  role: comfort
  kinds: [cosy]

- id: book-pillow-stand
  name: {en: Cushion stand for a book or tablet, es: Cojín atril para libro o tableta}
  about:
    en: Holds it at a reading angle with no gripping.
    es: Lo mantiene en ángulo de lectura sin tener que sujetarlo.
  search: {en: cushion stand for a book or tablet, es: cojín atril para libro o tableta}
  ages: [16, 99]
  price: [18, 34]
  icon: book-open
  role: fix
  kinds: [practical]

- id: wide-grip-kitchen-tools
  name: {en: Wide-grip kitchen tools, es: Utensilios de cocina de mango ancho}
  about:
    en: "Thick, soft handles that need less of a squeeze."
    es: Mangos gruesos y blandos que exigen apretar menos.
  search: {en: wide-grip kitchen tools, es: utensilios de cocina de mango ancho}
  ages: [16, 99]
  price: [25, 48]
  involves: [kitchen]
  icon: utensils
  role: fix
  kinds: [practical]

- id: wooden-card-holder
  name: {en: Hands-free playing card holder, es: Soporte de naipes manos libres}
  about:
    en: Stands on the table and holds a whole hand of cards.
    es: Se apoya en la mesa y sostiene toda la mano de cartas.
  search: {en: hands-free playing card holder, es: soporte de naipes manos libres}
  ages: [16, 99]
  price: [10, 18]
  icon: spade
  role: fix
  appeal: dull
  kinds: [practical]
  needs: [sight]

- id: lidded-two-handle-mug
  name: {en: Two-handled mug with a lid, es: Taza de dos asas con tapa}
  about:
    en: "Held with both hands, with a lid that catches splashes."
    es: Se sujeta con las dos manos y la tapa frena las salpicaduras.
  search: {en: two-handled mug with a lid, es: taza de dos asas con tapa}
  ages: [16, 99]
  price: [14, 26]
  involves: [mugs]
  icon: coffee
  role: fix
  appeal: dull
  kinds: [practical]

- id: magnetic-button-shirt
  name: {en: Shirt with hidden magnetic buttons, es: Camisa con botones magnéticos ocultos}
  about:
    en: Looks like an ordinary shirt and closes by itself.
    es: Parece una camisa normal y se cierra sola.
  search: {en: shirt with hidden magnetic buttons, es: camisa con botones magnéticos ocultos}
  ages: [16, 99]
  price: [40, 75]
  involves: [clothing]
  icon: shirt
  role: wear
  kinds: [practical]

- id: armchair-organizer
  name: {en: Armchair organizer, es: Organizador para el brazo del sillón}
  about:
    en: "Keeps glasses, phone and remote within reach."
    es: "Deja a mano las gafas, el teléfono y el mando."
  search: {en: armchair organizer, es: organizador para el brazo del sillón}
  ages: [16, 99]
  price: [12, 22]
  icon: armchair
  role: fix
  appeal: dull
  kinds: [practical]

- id: swivel-chair-table
  name: {en: Swivel table for a chair or bed, es: Mesa giratoria para sillón o cama}
  about:
    en: Swings over for a meal or a hobby and away again.
    es: Se acerca para comer o entretenerse y luego se aparta.
  search: {en: swivel table for a chair or bed, es: mesa giratoria para sillón o cama}
  ages: [16, 99]
  price: [50, 100]
  icon: table
  role: fix
  kinds: [practical]
  needs: [space]

- id: live-virtual-tour
  name: {en: Live guided tour by video, es: Visita guiada en directo por vídeo}
  about:
    en: A guide walks a faraway city and answers their questions.
    es: Un guía recorre una ciudad lejana y responde a sus preguntas.
  search: {en: live guided tour by video, es: visita guiada en directo por vídeo}
  ages: [16, 99]
  price: [15, 40]
  involves: [screens]
  form: digital
  icon: map
  role: outing
  appeal: delight
  kinds: [digital, educational]
  needs: [sight]

- id: at-home-hair-appointment
  name: {en: A hairdresser who comes to them, es: Peluquería a domicilio}
  about:
    en: A proper cut and a chat without leaving home.
    es: Un buen corte y un rato de charla sin salir de casa.
  search: {en: mobile hairdresser gift certificate, es: bono peluquería a domicilio}
  ages: [16, 99]
  price: [50, 100]
  form: experience
  icon: scissors
  role: treat
  kinds: [experience]

- id: flameless-timer-candles
  name: {en: Flameless candles with a timer, es: Velas LED sin llama con temporizador}
  about:
    en: "They glow each evening by themselves, with no flame or scent."
    es: "Se encienden solas cada tarde, sin llama ni olor."
  search: {en: flameless candles with a timer, es: velas led sin llama con temporizador}
  ages: [16, 99]
  price: [16, 28]
  involves: [decor]
  icon: lamp
  role: display
  kinds: [cosy]
  needs: [sight]

- id: family-photo-calendar
  name: {en: Calendar of family photos, es: Calendario con fotos de la familia}
  about:
    en: "A familiar face each month, with birthdays already marked."
    es: "Una cara conocida cada mes, con los cumpleaños ya señalados."
  search: {en: custom photo wall calendar, es: calendario personalizado con fotos}
  ages: [16, 99]
  price: [18, 32]
  icon: calendar-heart
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: family-photo-blanket
  name: {en: Blanket printed with family photos, es: Manta con fotos de la familia}
  about:
    en: "Warm, washable and unmistakably theirs."
    es: "Cálida, lavable e inconfundiblemente suya."
  search: {en: custom photo blanket, es: manta personalizada con fotos}
  ages: [3, 99]
  price: [30, 60]
  icon: images
  role: keepsake
  kinds: [personal, cosy]
  needs: [sight]

- id: printed-family-newsletter
  name: {en: Family news printed and mailed monthly, es: Revista familiar impresa cada mes}
  about:
    en: Everyone sends photos from their phone and it arrives on paper.
    es: Todos mandan fotos desde el móvil y le llegan en papel.
  search: {en: printed family newsletter for grandparents subscription, es: revista familiar impresa abuelos suscripción}
  ages: [16, 99]
  price: [20, 45]
  involves: [subscriptions]
  icon: newspaper
  role: join
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: respite-care-afternoon
  name: {en: "An afternoon off, with care covered", es: Una tarde libre con los cuidados cubiertos}
  about:
    en: "A professional stays with the person they look after, on a day they arrange."
    es: "Un profesional acompaña a la persona que cuida, el día que acuerden."
  search: {en: in-home respite care gift certificate, es: cuidador a domicilio por horas respiro familiar}
  ages: [18, 99]
  price: [90, 160]
  form: experience
  icon: hand-heart
  role: fix
  kinds: [practical]

- id: desk-mug-warmer
  name: {en: Mug warmer, es: Calentador de tazas}
  about:
    en: The drink is still warm when they finally get back to it.
    es: La bebida sigue caliente cuando por fin vuelve a ella.
  search: {en: mug warmer, es: calentador de tazas}
  ages: [16, 99]
  price: [15, 28]
  involves: [electronics]
  icon: coffee
  role: fix
  kinds: [practical, cosy]

- id: paired-touch-lamps
  name: {en: Pair of long-distance touch lamps, es: Par de lámparas táctiles a distancia}
  about:
    en: "Touch one and the other glows, anywhere with Wi-Fi."
    es: "Al tocar una se ilumina la otra, en cualquier lugar con wifi."
  search: {en: pair of long-distance touch lamps, es: par de lámparas táctiles a distancia}
  ages: [6, 99]
  price: [70, 150]
  involves: [electronics]
  icon: lamp
  role: display
  appeal: delight
  kinds: [personal, for two]
  needs: [sight]

- id: letter-writing-set
  name: {en: Letter paper and envelopes, es: Papel de carta y sobres}
  about:
    en: Add stamps and write the first letter yourself.
    es: Añade los sellos y escribe tú la primera carta.
  search: {en: letter paper and envelopes, es: papel de carta y sobres}
  ages: [8, 99]
  price: [12, 22]
  icon: mail
  role: supply
  needs: [sight, hands]

- id: community-class-term
  name: {en: A few weeks of a local class, es: Unas semanas de clases en su barrio}
  about:
    en: A subject they choose and the same faces each week.
    es: Un tema de su elección y las mismas caras cada semana.
  search: {en: adult education class gift certificate, es: bono regalo curso presencial adultos}
  ages: [16, 99]
  price: [50, 120]
  involves: [outings]
  form: experience
  icon: users
  role: learn
  kinds: [experience, educational]

- id: hardy-pothos
  name: {en: Easygoing pothos in a pot, es: Poto resistente en maceta}
  about:
    en: Green all year and forgiving of a missed watering.
    es: "Verde todo el año, y perdona algún riego olvidado."
  search: {en: live pothos plant in pot, es: poto planta natural maceta}
  interests: [houseplants]
  ages: [16, 99]
  price: [16, 29]
  involves: [plants]
  icon: sprout
  role: display

- id: smooth-worry-stone
  name: {en: Smooth thumb stone, es: Piedra lisa para el pulgar}
  about:
    en: "Cool, polished and small enough to hold unseen in a pocket."
    es: "Fresca, pulida y tan pequeña que se acaricia dentro del bolsillo."
  search: {en: worry stone, es: piedra antiestrés pulgar}
  ages: [7, 99]
  price: [7, 14]
  icon: gem
  role: comfort
  appeal: dull

- id: spinner-ring
  name: {en: Silver spinner ring, es: Anillo giratorio de plata}
  about:
    en: An ordinary-looking ring with a band that turns silently.
    es: Un anillo discreto con un aro que gira sin hacer ruido.
  search: {en: silver spinner ring, es: anillo giratorio de plata}
  ages: [12, 99]
  price: [18, 38]
  involves: [jewelry]
  icon: circle-dot
  role: wear

- id: weighted-lap-pad
  name: {en: Weighted lap pad, es: Manta de peso para el regazo}
  about:
    en: "A little steady weight for the desk or sofa, easily lifted off."
    es: "Un poco de peso constante para la mesa o el sofá, fácil de retirar."
  search: {en: weighted lap pad, es: manta de peso para el regazo}
  ages: [5, 99]
  price: [24, 42]
  icon: layers
  role: comfort
  kinds: [cosy]

- id: white-noise-machine
  name: {en: White noise machine, es: Máquina de ruido blanco}
  about:
    en: "A steady hush that covers traffic, voices and doors."
    es: "Un murmullo constante que tapa el tráfico, las voces y las puertas."
  search: {en: white noise machine, es: máquina de ruido blanco}
  ages: [0, 99]
  price: [20, 45]
  involves: [electronics]
  icon: audio-waveform
  role: comfort
  needs: [hearing]

- id: sleep-headband-headphones
  name: {en: Headband headphones for bed, es: Cinta con auriculares para dormir}
  about:
    en: "Flat speakers in soft fabric, for listening while lying on one side."
    es: "Altavoces planos en tela suave, para escuchar de lado en la cama."
  search: {en: sleep headphones headband, es: cinta auriculares dormir}
  ages: [12, 99]
  price: [17, 30]
  involves: [electronics]
  icon: headphones
  role: comfort
  needs: [hearing]

- id: silent-fidget-set
  name: {en: Silent fidgets, es: Objetos silenciosos para las manos}
  about:
    en: "A few things to roll, twist and press without a click."
    es: "Varias piezas para rodar, girar y apretar sin hacer ruido."
  search: {en: silent fidget set, es: juguetes sensoriales silenciosos}
  ages: [5, 99]
  price: [10, 20]
  involves: [toys]
  icon: shapes
  role: play

- id: light-ear-defenders
  name: {en: Lightweight ear defenders, es: Orejeras ligeras contra el ruido}
  about:
    en: "Padded and adjustable, for places that get too loud."
    es: "Acolchadas y ajustables, para los sitios con demasiado ruido."
  search: {en: lightweight ear defenders, es: orejeras ligeras contra el ruido}
  ages: [3, 99]
  price: [14, 27]
  icon: headphones
  role: fix
  kinds: [practical]
  needs: [hearing]

- id: liquid-motion-timer
  name: {en: Liquid motion timer, es: Reloj de burbujas líquidas}
  about:
    en: "Slow drops of color to watch, then turn over and watch again."
    es: "Gotas de color que caen despacio, para darle la vuelta y seguir mirando."
  search: {en: liquid motion timer, es: reloj de burbujas líquidas}
  ages: [4, 99]
  price: [8, 15]
  involves: [toys]
  icon: hourglass
  role: play
  needs: [sight]

- id: visual-countdown-timer
  name: {en: Visual timer, es: Temporizador visual}
  about:
    en: A colored disk shrinks to show how much time is left.
    es: Un disco de color se encoge y muestra cuánto tiempo queda.
  search: {en: visual timer, es: temporizador visual}
  ages: [4, 99]
  price: [16, 29]
  icon: timer
  role: fix
  kinds: [practical]
  needs: [sight]

- id: glass-desk-whiteboard
  name: {en: Glass whiteboard for the desk, es: Pizarra de cristal de escritorio}
  about:
    en: Keeps today's list in plain sight.
    es: Mantiene a la vista la lista de hoy.
  search: {en: glass whiteboard for the desk, es: pizarra de cristal de escritorio}
  ages: [10, 99]
  price: [20, 36]
  icon: clipboard-list
  role: fix
  appeal: dull
  kinds: [practical]
  needs: [sight]

- id: wobble-seat-cushion
  name: {en: Wobble seat cushion, es: Cojín de equilibrio para la silla}
  about:
    en: Lets them keep moving while staying seated.
    es: Permite moverse sin levantarse de la silla.
  search: {en: wobble seat cushion, es: cojín de equilibrio para la silla}
  ages: [5, 99]
  price: [15, 27]
  icon: circle
  role: fix
  kinds: [practical]

- id: full-body-pillow
  name: {en: Full-length body pillow, es: Almohada de cuerpo entero}
  about:
    en: "Supports belly, back and knees when lying on one side."
    es: "Sostiene la tripa, la espalda y las rodillas al dormir de lado."
  search: {en: pregnancy body pillow, es: almohada de embarazo}
  ages: [16, 99]
  price: [35, 65]
  icon: bed
  role: comfort
  kinds: [cosy]
  needs: [space]

- id: pregnancy-keepsake-journal
  name: {en: Week-by-week pregnancy journal, es: Diario de embarazo semana a semana}
  about:
    en: "Room for scans, notes and the things they want to remember."
    es: "Con sitio para ecografías, notas y todo lo que quiera recordar."
  search: {en: week-by-week pregnancy journal, es: diario de embarazo semana a semana}
  ages: [18, 55]
  price: [14, 26]
  involves: [books]
  icon: notebook-pen
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: prenatal-massage
  name: {en: Prenatal massage, es: Masaje prenatal}
  about:
    en: "An hour with a therapist trained to work with pregnancy, once their midwife agrees."
    es: "Una hora con un profesional formado en embarazo, con el visto bueno de su matrona."
  search: {en: prenatal massage, es: masaje prenatal}
  ages: [18, 55]
  price: [75, 130]
  involves: [outings]
  form: experience
  icon: hand-heart
  role: treat
  kinds: [experience, luxury]

- id: one-handed-snack-box
  name: {en: Box of one-handed snacks, es: Caja de tentempiés para comer con una mano}
  about:
    en: "Bars, nuts and dried fruit for when a meal isn't going to happen."
    es: "Barritas, frutos secos y fruta deshidratada para cuando no da tiempo a comer."
  search: {en: healthy snack gift box, es: caja regalo snacks saludables}
  ages: [16, 99]
  price: [22, 40]
  involves: [food, nuts, gluten]
  icon: cookie
  role: treat
  kinds: [consumable]

- id: big-sibling-book
  name: {en: Picture book about a new baby in the family, es: Cuento sobre la llegada de un hermanito}
  about:
    en: A story in which the older child has the leading part.
    es: Una historia en la que el mayor es el protagonista.
  search: {en: big sibling new baby picture book, es: cuento hermano mayor llegada bebé}
  ages: [1, 7]
  price: [8, 16]
  involves: [books]
  icon: book-heart
  role: read
  needs: [sight]

- id: own-baby-doll-set
  name: {en: A baby doll of their own, es: Su propio muñeco bebé}
  about:
    en: Someone to feed and tuck in alongside the grown-ups.
    es: Alguien a quien dar de comer y arropar a la vez que los mayores.
  search: {en: soft baby doll with bottle and blanket, es: muñeco bebé blando con biberón}
  interests: [dolls]
  ages: [2, 7]
  price: [18, 32]
  involves: [toys]
  icon: baby
  role: play

- id: big-sibling-shirt
  name: {en: Big sibling T-shirt with their name, es: Camiseta de hermano o hermana mayor con su nombre}
  about:
    en: Announces their new job to every visitor.
    es: Anuncia su nuevo cargo a todas las visitas.
  search: {en: personalized big brother big sister shirt, es: camiseta hermano hermana mayor personalizada}
  ages: [1, 10]
  price: [13, 24]
  involves: [clothing]
  icon: shirt
  role: wear
  kinds: [personal]

- id: quiet-time-sticker-box
  name: {en: Reusable sticker scenes, es: Escenas con pegatinas reutilizables}
  about:
    en: Something of their own to play with beside a busy parent.
    es: Algo solo suyo para jugar junto a unos padres atareados.
  search: {en: reusable sticker scenes, es: escenas con pegatinas reutilizables}
  ages: [3, 8]
  price: [9, 17]
  involves: [toys]
  icon: sticker
  role: play
  needs: [sight]

- id: our-family-memory-book
  name: {en: Memory book for an adoptive family, es: Libro de recuerdos para una familia adoptiva}
  about:
    en: "Records their firsts together, whatever age the story starts at."
    es: "Recoge sus primeras veces en familia, empiece la historia a la edad que empiece."
  search: {en: adoption memory book, es: álbum de recuerdos adopción}
  ages: [16, 99]
  price: [20, 38]
  involves: [books]
  icon: book-heart
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: all-kinds-of-families-book
  name: {en: Picture book about all kinds of families, es: Cuento sobre todo tipo de familias}
  about:
    en: A read-aloud in which their family is one of many.
    es: Para leer en voz alta y ver su familia como una más entre muchas.
  search: {en: picture book about all kinds of families, es: cuento sobre todo tipo de familias}
  ages: [2, 99]
  price: [8, 17]
  involves: [books]
  icon: book-open
  role: read
  needs: [sight]

- id: custom-family-illustration
  name: {en: Illustration of the whole family, es: Ilustración de toda la familia}
  about:
    en: "Everyone drawn together from photos, pets included."
    es: "Todos dibujados juntos a partir de fotos, mascotas incluidas."
  search: {en: custom family portrait illustration, es: ilustración familiar personalizada}
  ages: [16, 99]
  price: [30, 70]
  involves: [decor]
  icon: users
  role: keepsake
  appeal: delight
  kinds: [personal, handmade]
  needs: [sight]

- id: family-zoo-membership
  name: {en: A year of family zoo visits, es: Un año de visitas al zoo en familia}
  about:
    en: "Short, easy outings that can become a shared habit."
    es: Salidas cortas y fáciles que pueden volverse costumbre.
  search: {en: family zoo membership gift, es: pase anual zoo familiar}
  ages: [16, 99]
  price: [100, 200]
  involves: [outings]
  form: experience
  icon: ticket
  role: join
  kinds: [experience]
  needs: [mobility]

- id: letters-to-grandchild
  name: {en: Letters to my grandchild, es: Cartas para mi nieto o nieta}
  about:
    en: Prompts and envelopes to write now and be opened years later.
    es: Ideas y sobres para escribir ahora y abrir dentro de años.
  search: {en: letters to my grandchild, es: cartas para mi nieto o nieta}
  ages: [38, 99]
  price: [11, 18]
  involves: [books]
  icon: mails
  role: keepsake
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: recordable-storybook
  name: {en: Storybook that records their voice, es: Cuento que graba su voz}
  about:
    en: They read it once and a child can hear it every night.
    es: Lo lee una vez y el peque puede escucharlo cada noche.
  search: {en: recordable storybook, es: cuento grabable con voz}
  ages: [16, 99]
  price: [22, 38]
  involves: [books, electronics]
  icon: book-audio
  role: keepsake
  appeal: delight
  kinds: [personal]
  needs: [hearing]

- id: grandparent-photo-frame
  name: {en: Engraved frame for a first photo together, es: Marco grabado para su primera foto juntos}
  about:
    en: Carries the name they have chosen to be called.
    es: Lleva el nombre con el que quiere que le llamen.
  search: {en: personalized new grandparent photo frame, es: marco de fotos abuelos personalizado}
  ages: [38, 99]
  price: [16, 29]
  involves: [decor]
  icon: frame
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: stories-for-grandparents-house
  name: {en: Storybooks to keep at their house, es: Cuentos para tener en su casa}
  about:
    en: "A small shelf of read-alouds, ready for every visit."
    es: Una pequeña colección para leer en voz alta en cada visita.
  search: {en: classic bedtime story collection, es: colección cuentos clásicos para dormir}
  ages: [38, 99]
  price: [18, 32]
  involves: [books]
  icon: library
  role: read
  needs: [sight]

- id: small-batch-cookbook
  name: {en: Cookbook for small households, es: Recetario para hogares pequeños}
  about:
    en: Good dinners in quantities that don't last all week.
    es: Buenas cenas en cantidades que no duran toda la semana.
  search: {en: small batch cookbook, es: libro recetas para uno o dos}
  interests: [cooking]
  ages: [16, 99]
  price: [17, 29]
  involves: [books]
  icon: chef-hat
  role: learn
  needs: [sight]

- id: weekend-trips-guide
  name: {en: Book of weekend trips, es: Libro de escapadas de fin de semana}
  about:
    en: Short itineraries for a calendar with room in it.
    es: Rutas cortas para una agenda con huecos.
  search: {en: book of weekend trips, es: libro de escapadas de fin de semana}
  interests: [travel]
  ages: [16, 99]
  price: [18, 32]
  involves: [books]
  icon: map
  role: read
  needs: [sight]

- id: new-pet-blanket
  name: {en: Pet blanket with a name, es: Manta para mascota con su nombre}
  about:
    en: A washable spot of their own for the newest member of the house.
    es: Un rincón propio y lavable para el nuevo miembro de la casa.
  search: {en: pet blanket with a name, es: manta para mascota personalizado}
  ages: [6, 99]
  price: [16, 29]
  icon: paw-print
  role: comfort
  kinds: [personal, cosy]

- id: reusable-pet-hair-roller
  name: {en: Reusable pet hair roller, es: Rodillo reutilizable quitapelos}
  about:
    en: Lifts fur from the sofa with no sticky refills.
    es: Quita el pelo del sofá sin recambios adhesivos.
  search: {en: reusable pet hair roller, es: rodillo reutilizable quitapelos}
  ages: [16, 99]
  price: [15, 28]
  icon: paw-print
  role: fix
  appeal: dull
  kinds: [practical]

- id: indoor-pet-camera
  name: {en: Indoor pet camera, es: Cámara de interior para mascotas}
  about:
    en: Shows what the new arrival gets up to when home alone.
    es: Enseña qué hace el recién llegado cuando se queda solo.
  search: {en: indoor pet camera, es: cámara de interior para mascotas}
  ages: [16, 99]
  price: [28, 55]
  involves: [electronics]
  icon: webcam
  role: gear
  needs: [sight]

- id: pet-shop-credit
  name: {en: Credit at a pet shop, es: Saldo en una tienda de animales}
  about:
    en: For whatever their animal turns out to need.
    es: Para lo que resulte necesitar su animal.
  search: {en: pet store gift card, es: tarjeta regalo tienda de animales}
  ages: [16, 99]
  price: [20, 60]
  involves: [vouchers]
  form: digital
  icon: paw-print
  role: supply
  kinds: [digital, practical]

- id: heated-lunch-box
  name: {en: Self-heating lunch box, es: Fiambrera eléctrica}
  about:
    en: Plugs into a wall or dashboard for a hot meal at any hour.
    es: Se enchufa a la pared o al coche para comer caliente a cualquier hora.
  search: {en: electric lunch box, es: fiambrera eléctrica coche}
  ages: [16, 99]
  price: [26, 45]
  involves: [kitchen, electronics]
  icon: utensils
  role: fix
  kinds: [practical]

- id: insulated-food-jar
  name: {en: Insulated food jar, es: Termo para comida}
  about:
    en: Keeps soup or stew hot until the break.
    es: Mantiene la sopa o el guiso caliente hasta el descanso.
  search: {en: insulated food jar, es: termo para comida}
  ages: [16, 99]
  price: [18, 30]
  involves: [kitchen]
  icon: soup
  role: gear
  kinds: [practical]

- id: everyday-compression-socks
  name: {en: Patterned compression socks, es: Calcetines de compresión estampados}
  about:
    en: Snug knee-highs made for long hours standing or sitting.
    es: "Ceñidos y hasta la rodilla, para muchas horas de pie o en un asiento."
  search: {en: patterned compression socks, es: calcetines de compresión estampados}
  ages: [16, 99]
  price: [15, 28]
  involves: [clothing]
  icon: footprints
  role: wear
  kinds: [practical]

- id: cushioned-recovery-slides
  name: {en: Deeply cushioned slides, es: Chanclas de suela muy mullida}
  about:
    en: The first thing to step into when the work shoes come off.
    es: Lo primero que ponerse al quitarse los zapatos de trabajo.
  search: {en: recovery slides, es: chanclas de recuperación}
  ages: [16, 99]
  price: [28, 60]
  involves: [clothing]
  icon: footprints
  role: comfort

- id: shiatsu-foot-massager
  name: {en: Heated foot massager, es: Masajeador de pies con calor}
  about:
    en: Kneads both feet while they sit on the sofa.
    es: Masajea los dos pies mientras descansa en el sofá.
  search: {en: heated foot massager, es: masajeador de pies con calor}
  ages: [16, 99]
  price: [55, 110]
  involves: [electronics]
  icon: footprints
  role: comfort
  kinds: [cosy]

- id: wooden-foot-roller
  name: {en: Wooden foot roller, es: Rodillo de madera para los pies}
  about:
    en: Ridged rollers to use under the table at the end of the day.
    es: Rodillos estriados para usar bajo la mesa al acabar el día.
  search: {en: wooden foot roller, es: rodillo de madera para los pies}
  ages: [16, 99]
  price: [10, 20]
  icon: footprints
  role: comfort
  appeal: dull

- id: foot-soak-and-cream
  name: {en: Foot soak and cream, es: Sales y crema para los pies}
  about:
    en: "Twenty minutes in warm water, then a rich cream."
    es: Veinte minutos en agua templada y después una buena crema.
  search: {en: foot soak and cream, es: sales y crema para los pies}
  ages: [16, 99]
  price: [14, 26]
  involves: [cosmetics, scent]
  icon: bath
  role: treat
  kinds: [consumable]

- id: monitor-light-bar
  name: {en: Monitor light bar, es: Lámpara de barra para monitor}
  about:
    en: Lights the desk without taking up any of it.
    es: Ilumina la mesa sin ocupar nada de ella.
  search: {en: monitor light bar, es: lámpara de barra para monitor}
  ages: [16, 99]
  price: [28, 55]
  involves: [electronics]
  icon: lamp-desk
  role: upgrade
  kinds: [practical]
  needs: [sight]

- id: under-desk-footrest
  name: {en: Cushioned footrest for a desk, es: Reposapiés acolchado de escritorio}
  about:
    en: Somewhere soft to rest or rock the feet all day.
    es: Un apoyo blando donde descansar o balancear los pies.
  search: {en: cushioned footrest for a desk, es: reposapiés acolchado de escritorio}
  ages: [16, 99]
  price: [20, 36]
  icon: footprints
  role: comfort
  appeal: dull
  kinds: [practical]

- id: coworking-day-passes
  name: {en: Coworking day passes, es: Pases de día para un coworking}
  about:
    en: "A change of desk and some company, when they want it."
    es: "Otra mesa y algo de compañía, cuando le apetezca."
  search: {en: coworking day passes, es: pases de día para un coworking}
  ages: [18, 75]
  price: [35, 90]
  involves: [outings]
  form: experience
  icon: building-2
  role: outing
  kinds: [practical]

- id: magnetic-car-charger-mount
  name: {en: Charging phone mount for the car, es: Soporte de coche con carga para el móvil}
  about:
    en: Keeps the map in view and the battery topped up.
    es: Mantiene el mapa a la vista y la batería cargada.
  search: {en: charging phone mount for the car, es: soporte de coche con carga para el móvil}
  ages: [16, 99]
  price: [22, 42]
  involves: [electronics]
  icon: smartphone-charging
  role: fix
  appeal: dull
  kinds: [practical]

- id: driver-seat-cushion
  name: {en: Memory foam car seat cushion, es: Cojín viscoelástico para el asiento del coche}
  about:
    en: Extra padding for long hours at the wheel.
    es: Más acolchado para las horas largas al volante.
  search: {en: memory foam car seat cushion, es: cojín viscoelástico para el asiento del coche}
  ages: [16, 99]
  price: [25, 45]
  icon: car
  role: comfort
  kinds: [practical]

- id: car-seat-gap-organizer
  name: {en: Car seat gap organizer, es: Organizador para el hueco del asiento}
  about:
    en: Catches the phone and coins before they disappear.
    es: Atrapa el móvil y las monedas antes de que desaparezcan.
  search: {en: car seat gap organizer, es: organizador para el hueco del asiento}
  ages: [16, 99]
  price: [13, 24]
  icon: car
  role: fix
  appeal: dull
  kinds: [practical]

- id: compact-dash-cam
  name: {en: Compact dash cam, es: Cámara compacta para el coche}
  about:
    en: Starts recording the road whenever the engine does.
    es: Empieza a grabar la carretera al arrancar el motor.
  search: {en: compact dash cam, es: cámara compacta para el coche}
  ages: [16, 99]
  price: [50, 110]
  involves: [electronics]
  icon: video
  role: gear
  kinds: [practical]

- id: roadside-kit
  name: {en: Roadside kit, es: Kit de emergencia para el coche}
  about:
    en: "Jumper cables, a light and a reflective vest in one bag."
    es: "Pinzas de arranque, linterna y chaleco reflectante en una bolsa."
  search: {en: roadside emergency car kit, es: kit emergencia coche}
  ages: [16, 99]
  price: [26, 48]
  involves: [tools]
  icon: triangle-alert
  role: gear
  appeal: dull
  kinds: [practical]

- id: travel-cable-organizer
  name: {en: Zip case for cables and chargers, es: Estuche para cables y cargadores}
  about:
    en: "Every lead has a loop, so a missing one is easy to spot."
    es: "Cada cable tiene su goma, y se nota enseguida si falta uno."
  search: {en: zip case for cables and chargers, es: estuche para cables y cargadores}
  ages: [16, 99]
  price: [12, 24]
  icon: cable
  role: fix
  appeal: dull
  kinds: [practical]

- id: wraparound-travel-pillow
  name: {en: Wraparound travel pillow, es: Almohada de viaje envolvente}
  about:
    en: Holds the head up in a plane or train seat.
    es: Sujeta la cabeza en el asiento del avión o del tren.
  search: {en: wraparound travel pillow, es: almohada de viaje envolvente}
  ages: [10, 99]
  price: [26, 55]
  icon: plane
  role: comfort
  kinds: [practical]

- id: airport-lounge-pass
  name: {en: Airport lounge pass, es: Pase para una sala VIP de aeropuerto}
  about:
    en: A quiet seat and something to eat before the flight.
    es: Un asiento tranquilo y algo de comer antes del vuelo.
  search: {en: airport lounge pass, es: pase para una sala vip de aeropuerto}
  ages: [18, 99]
  price: [35, 70]
  form: experience
  icon: plane-takeoff
  role: treat
  kinds: [experience, luxury]

- id: steel-work-flask
  name: {en: Rugged steel flask, es: Termo resistente de acero}
  about:
    en: Keeps a day's drinks hot or cold and survives being dropped.
    es: Conserva la bebida del día fría o caliente y aguanta las caídas.
  search: {en: rugged steel flask, es: termo resistente de acero}
  ages: [16, 99]
  price: [26, 45]
  icon: milk
  role: gear
  kinds: [practical]

- id: thick-merino-boot-socks
  name: {en: Thick merino boot socks, es: Calcetines gruesos de merino}
  about:
    en: "Cushioned wool that stays warm through a long, damp day."
    es: Lana mullida que abriga durante un día largo y húmedo.
  search: {en: thick merino boot socks, es: calcetines gruesos de merino}
  ages: [10, 99]
  price: [18, 30]
  involves: [wool, clothing]
  icon: footprints
  role: wear
  kinds: [cosy, practical]

- id: rechargeable-light-beanie
  name: {en: Beanie with a built-in light, es: Gorro con luz incorporada}
  about:
    en: A warm head and free hands after dark.
    es: La cabeza abrigada y las manos libres cuando anochece.
  search: {en: beanie with a built-in light, es: gorro con luz incorporada}
  ages: [8, 99]
  price: [13, 24]
  involves: [clothing, electronics]
  icon: flashlight
  role: wear
  kinds: [practical]
  needs: [sight]

- id: battery-heated-vest
  name: {en: Heated vest, es: Chaleco calefactable}
  about:
    en: Battery-warmed panels that fit under a coat.
    es: Paneles que se calientan con batería y caben bajo el abrigo.
  search: {en: heated vest, es: chaleco calefactable}
  ages: [16, 99]
  price: [60, 130]
  involves: [clothing, electronics]
  icon: heater
  role: wear
  appeal: delight
  kinds: [practical, cosy]

- id: wide-brim-sun-hat
  name: {en: Vented wide-brim hat, es: Sombrero ventilado de ala ancha}
  about:
    en: Shades the face and neck and lets air through.
    es: Da sombra a la cara y al cuello y deja pasar el aire.
  search: {en: vented wide-brim hat, es: sombrero ventilado de ala ancha}
  ages: [16, 99]
  price: [16, 30]
  involves: [clothing]
  icon: sun
  role: wear
  kinds: [practical]

- id: initialed-work-notebook
  name: {en: Hardback notebook with their initials, es: Cuaderno de tapa dura con sus iniciales}
  about:
    en: For all the names and notes of the first weeks.
    es: Para todos los nombres y apuntes de las primeras semanas.
  search: {en: personalized hardcover notebook, es: cuaderno personalizado iniciales}
  ages: [16, 99]
  price: [18, 32]
  icon: notebook
  role: gear
  kinds: [personal, practical]
  needs: [sight]

- id: smart-laptop-bag
  name: {en: Smart laptop bag, es: Bolsa elegante para portátil}
  about:
    en: Carries a computer and lunch and looks right in a meeting.
    es: Lleva el ordenador y la comida y no desentona en una reunión.
  search: {en: professional laptop bag, es: maletín portátil trabajo}
  ages: [16, 99]
  price: [45, 100]
  icon: briefcase
  role: gear
  kinds: [practical]

- id: leakproof-bento-box
  name: {en: Leakproof lunch box, es: Fiambrera hermética}
  about:
    en: Compartments and a tight lid for lunches from home.
    es: Compartimentos y tapa hermética para llevar la comida de casa.
  search: {en: leakproof lunch box, es: fiambrera hermética}
  ages: [16, 99]
  price: [17, 30]
  involves: [kitchen]
  icon: sandwich
  role: gear
  appeal: dull
  kinds: [practical, eco]

- id: pantry-treats-box
  name: {en: Box of pantry treats, es: Caja de caprichos de despensa}
  about:
    en: "Good pasta, sauce, oil and something sweet, all ready to use."
    es: "Buena pasta, salsa, aceite y algo dulce, listo para usar."
  search: {en: italian pantry gift box, es: cesta gourmet pasta aceite}
  ages: [16, 99]
  price: [35, 65]
  involves: [food, gluten]
  icon: package
  role: treat
  kinds: [consumable]

- id: choose-a-course-credit
  name: {en: An online course of their choice, es: Un curso en línea a su elección}
  about:
    en: They pick the subject and go at their own pace.
    es: Elige el tema y avanza a su ritmo.
  search: {en: online course gift card, es: tarjeta regalo curso online}
  ages: [16, 99]
  price: [20, 60]
  involves: [screens, vouchers]
  form: digital
  icon: graduation-cap
  role: learn
  kinds: [educational, digital]

- id: compact-slow-cooker
  name: {en: Compact slow cooker, es: Olla de cocción lenta compacta}
  about:
    en: Ten minutes in the morning becomes dinner by evening.
    es: Diez minutos por la mañana se convierten en la cena.
  search: {en: compact slow cooker, es: olla de cocción lenta compacta}
  ages: [16, 99]
  price: [25, 48]
  involves: [kitchen]
  icon: cooking-pot
  role: gear
  kinds: [practical]

- id: five-ingredient-cookbook
  name: {en: Five-ingredient cookbook, es: Recetario de cinco ingredientes}
  about:
    en: "Short lists, few steps and a photo of every dish."
    es: "Listas cortas, pocos pasos y una foto de cada plato."
  search: {en: five-ingredient cookbook, es: recetario de cinco ingredientes}
  ages: [16, 99]
  price: [15, 27]
  involves: [books]
  icon: chef-hat
  role: learn
  level: basic
  kinds: [educational]
  needs: [sight]

- id: one-switch-rice-cooker
  name: {en: One-switch rice cooker, es: Arrocera de un solo botón}
  about:
    en: "Add rice and water, and it stops when it's done."
    es: "Se echa arroz y agua, y se para sola al terminar."
  search: {en: one-switch rice cooker, es: arrocera de un solo botón}
  ages: [16, 99]
  price: [20, 36]
  involves: [kitchen]
  icon: cooking-pot
  role: gear
  kinds: [practical]

- id: meal-kit-week
  name: {en: A week of meal kits, es: Una semana de kits de recetas}
  about:
    en: Measured ingredients arrive with step-by-step cards.
    es: Llegan los ingredientes medidos y las instrucciones paso a paso.
  search: {en: meal kit gift card, es: tarjeta regalo kit de recetas}
  ages: [18, 99]
  price: [55, 95]
  involves: [food, vouchers]
  form: digital
  icon: package
  role: project
  kinds: [consumable, practical]
  needs: [sight, hands]

- id: toasted-sandwich-press
  name: {en: Toasted sandwich maker, es: Sandwichera}
  about:
    en: "Something hot to eat in five minutes, with no skill needed."
    es: Algo caliente en cinco minutos y sin saber cocinar.
  search: {en: toasted sandwich maker, es: sandwichera}
  ages: [16, 99]
  price: [18, 32]
  involves: [kitchen]
  icon: sandwich
  role: gear
  kinds: [practical]

- id: first-home-tool-kit
  name: {en: Compact home tool kit, es: Kit compacto de herramientas para casa}
  about:
    en: Enough to hang a picture and build flat-pack furniture.
    es: Lo justo para colgar un cuadro y montar un mueble.
  search: {en: compact home tool kit, es: kit compacto de herramientas para casa}
  ages: [16, 99]
  price: [24, 45]
  involves: [tools]
  icon: wrench
  role: gear
  level: basic
  kinds: [practical]
  needs: [hands]

- id: family-recipe-notebook
  name: {en: Recipe book for the family to fill, es: Recetario para que lo rellene la familia}
  about:
    en: Write in the dishes of home before you hand it over.
    es: Anota los platos de casa antes de entregarlo.
  search: {en: blank recipe journal, es: recetario en blanco}
  ages: [16, 99]
  price: [12, 24]
  icon: notebook-pen
  role: keepsake
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: thick-cotton-towels
  name: {en: Thick cotton bath towels, es: Toallas gruesas de algodón}
  about:
    en: The everyday thing people rarely buy well for themselves.
    es: Eso tan cotidiano que casi nadie se compra bueno.
  search: {en: thick cotton bath towels, es: toallas gruesas de algodón}
  ages: [16, 99]
  price: [30, 65]
  icon: bath
  role: upgrade
  kinds: [practical, cosy]

- id: study-break-snack-box
  name: {en: Box of study snacks, es: Caja de picoteo para estudiar}
  about:
    en: Sweet and salty things for the breaks.
    es: Dulce y salado para los descansos.
  search: {en: snack care package, es: caja regalo snacks}
  ages: [12, 99]
  price: [18, 32]
  involves: [food, sweets, gluten, nuts, dairy]
  icon: cookie
  role: treat
  kinds: [consumable]

- id: flip-focus-timer
  name: {en: Flip-over study timer, es: Temporizador de estudio giratorio}
  about:
    en: "Turn it to start a work spell or a break, with no phone involved."
    es: "Se gira para empezar un rato de estudio o un descanso, sin tocar el móvil."
  search: {en: pomodoro cube timer, es: temporizador pomodoro cubo}
  ages: [10, 99]
  price: [13, 24]
  involves: [electronics]
  icon: timer
  role: fix
  kinds: [practical]
  needs: [sight]

- id: diploma-frame
  name: {en: Frame for their diploma, es: Marco para su título}
  about:
    en: Gets it out of the envelope and onto the wall.
    es: Para que salga del sobre y llegue a la pared.
  search: {en: frame for diploma, es: marco para título}
  ages: [16, 99]
  price: [22, 48]
  involves: [decor]
  icon: graduation-cap
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: engraved-ballpoint
  name: {en: Pen engraved with their name, es: Bolígrafo grabado con su nombre}
  about:
    en: "A solid, refillable pen for whatever comes next."
    es: Un bolígrafo sólido y recargable para lo que venga.
  search: {en: personalized engraved pen, es: bolígrafo grabado personalizado}
  ages: [16, 99]
  price: [20, 45]
  icon: pen
  role: gear
  kinds: [personal]
  needs: [hands]

- id: new-address-stamp
  name: {en: Stamp with their new address, es: Sello con su nueva dirección}
  about:
    en: Makes the new place official on every envelope.
    es: Hace oficial la nueva casa en cada sobre.
  search: {en: custom return address stamp, es: sello personalizado dirección}
  ages: [18, 99]
  price: [15, 28]
  icon: stamp
  role: gear
  kinds: [personal, practical]

- id: personalized-doormat
  name: {en: Doormat with their name, es: Felpudo con su nombre}
  about:
    en: The first sign that the place is theirs.
    es: La primera señal de que la casa es suya.
  search: {en: doormat personalized, es: felpudo personalizado}
  ages: [18, 99]
  price: [25, 48]
  involves: [decor]
  icon: door-open
  role: display
  kinds: [personal]

- id: hometown-map-print
  name: {en: Small map print of their hometown, es: Lámina pequeña con el mapa de su ciudad}
  about:
    en: Familiar streets on a sheet that packs flat.
    es: Las calles de siempre en una lámina que viaja plana.
  search: {en: custom hometown map print, es: lámina mapa ciudad personalizado}
  ages: [16, 99]
  price: [16, 32]
  involves: [decor]
  icon: map
  role: display
  kinds: [personal]
  needs: [sight]

- id: tastes-of-home-box
  name: {en: Box of snacks from home, es: Caja de sabores de su tierra}
  about:
    en: The brands they grew up with and can't find nearby.
    es: Las marcas con las que creció y que no encuentra cerca.
  search: {en: regional snack box taste of home, es: caja productos típicos de mi tierra}
  ages: [8, 99]
  price: [25, 55]
  involves: [food, sweets, gluten]
  icon: package
  role: treat
  appeal: delight
  kinds: [consumable, personal]

- id: home-region-cookbook
  name: {en: Cookbook from the place they miss, es: Recetario de la tierra que extraña}
  about:
    en: "The dishes of home, written down for a faraway kitchen."
    es: "Los platos de casa, por escrito para una cocina lejana."
  search: {en: traditional regional cookbook, es: libro cocina tradicional regional}
  ages: [16, 99]
  price: [18, 35]
  involves: [books]
  icon: chef-hat
  role: learn
  needs: [sight]

- id: new-country-culture-guide
  name: {en: Guide to daily life in their new country, es: Guía de la vida diaria en su nuevo país}
  about:
    en: "Manners, habits and the things nobody thinks to explain."
    es: "Modales, costumbres y eso que a nadie se le ocurre explicar."
  search: {en: Culture Smart guide customs, es: guía costumbres vivir en el extranjero}
  ages: [16, 99]
  price: [10, 18]
  involves: [books]
  icon: book-open
  role: learn
  kinds: [educational]
  needs: [sight]

- id: fare-home-credit
  name: {en: Credit toward a trip home, es: Saldo para un viaje de visita}
  about:
    en: Brings the next visit a little closer.
    es: Acerca un poco la próxima visita.
  search: {en: airline gift card, es: tarjeta regalo vuelos}
  ages: [18, 99]
  price: [50, 200]
  involves: [vouchers]
  form: digital
  icon: plane
  role: outing
  kinds: [digital]

- id: pass-back-and-forth-journal
  name: {en: Journal to mail back and forth, es: Diario de ida y vuelta}
  about:
    en: Each of you fills a page and sends it on.
    es: Cada uno rellena una página y lo envía de vuelta.
  search: {en: shared journal for two, es: diario compartido para dos}
  ages: [8, 99]
  price: [12, 22]
  icon: notebook-pen
  role: keepsake
  appeal: delight
  kinds: [personal, for two]
  needs: [sight]

- id: metal-wallet-photo
  name: {en: Wallet photo printed on metal, es: Foto de cartera impresa en metal}
  about:
    en: A picture and a message that won't crease or mind the rain.
    es: Una foto y un mensaje que no se arrugan ni temen la lluvia.
  search: {en: custom metal wallet card photo, es: tarjeta metálica cartera foto personalizada}
  ages: [16, 99]
  price: [12, 22]
  icon: image
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: mail-safe-snack-box
  name: {en: Jerky and trail mix that travel well, es: Cecina y frutos secos que viajan bien}
  about:
    en: Sealed snacks that won't melt during weeks in the mail.
    es: Tentempiés sellados que no se derriten tras semanas de correo.
  search: {en: jerky and nuts care package, es: lote cecina y frutos secos}
  ages: [16, 99]
  price: [26, 50]
  involves: [food, meat, nuts]
  icon: package
  role: treat
  kinds: [consumable]

- id: waterproof-playing-cards
  name: {en: Waterproof playing cards, es: Naipes impermeables}
  about:
    en: "A plastic deck that survives dust, spills and a kit bag."
    es: "Una baraja de plástico que aguanta polvo, líquidos y mochilas."
  search: {en: waterproof playing cards, es: naipes impermeables}
  ages: [8, 99]
  price: [7, 14]
  icon: spade
  role: play
  appeal: dull
  needs: [sight]

- id: collapsible-kitchen-set
  name: {en: Collapsible colander and bowls, es: Colador y boles plegables}
  about:
    en: Full size in use and nearly flat in the drawer.
    es: De tamaño normal al usarlos y casi planos en el cajón.
  search: {en: collapsible colander and bowls, es: colador y boles plegables}
  ages: [16, 99]
  price: [16, 29]
  involves: [kitchen]
  icon: layers
  role: fix
  appeal: dull
  kinds: [practical]

- id: quick-dry-compact-towel
  name: {en: Compact quick-dry towel, es: Toalla compacta de secado rápido}
  about:
    en: Dries on a hook and folds to the size of a paperback.
    es: Se seca en un gancho y plegada ocupa lo que un libro.
  search: {en: compact quick-dry towel, es: toalla compacta de secado rápido}
  ages: [8, 99]
  price: [14, 28]
  icon: droplets
  role: gear
  appeal: dull
  kinds: [practical]

- id: magnetic-rechargeable-lights
  name: {en: Stick-on rechargeable lights, es: Luces recargables adhesivas}
  about:
    en: They light a locker or bunk with no wiring or floor space.
    es: Iluminan un armario o una litera sin cables y sin ocupar sitio.
  search: {en: stick-on rechargeable lights, es: luces recargables adhesivas}
  ages: [16, 99]
  price: [15, 27]
  involves: [electronics]
  icon: lightbulb
  role: fix
  appeal: dull
  kinds: [practical]
  needs: [sight]

- id: sheepskin-slippers
  name: {en: Sheepskin slippers, es: Zapatillas de piel de oveja}
  about:
    en: Thick natural fleece all around the foot.
    es: Lana natural y espesa alrededor de todo el pie.
  search: {en: sheepskin slippers, es: zapatillas de piel de oveja}
  ages: [16, 99]
  price: [50, 100]
  involves: [leather, wool, clothing]
  icon: footprints
  role: comfort
  kinds: [cosy, luxury]

- id: fleece-fingerless-gloves
  name: {en: Soft fingerless gloves, es: Mitones suaves}
  about:
    en: Warm hands that can still type and turn pages.
    es: Manos calientes que aún pueden teclear y pasar páginas.
  search: {en: soft fingerless gloves, es: mitones suaves}
  ages: [10, 99]
  price: [11, 22]
  involves: [clothing]
  icon: hand
  role: wear
  kinds: [cosy]

- id: bladeless-neck-fan
  name: {en: Rechargeable neck fan, es: Ventilador de cuello recargable}
  about:
    en: A hands-free breeze that goes where they go.
    es: Una brisa manos libres que va a todas partes.
  search: {en: rechargeable neck fan, es: ventilador de cuello recargable}
  ages: [10, 99]
  price: [18, 32]
  involves: [electronics]
  icon: fan
  role: fix
  kinds: [practical]

- id: cool-touch-blanket
  name: {en: Cool-touch blanket, es: Manta de tacto frío}
  about:
    en: "A thin, slick cover for people who kick off the duvet."
    es: "Fina y sedosa, para quien acaba apartando el edredón."
  search: {en: cooling blanket, es: manta refrescante verano}
  ages: [6, 99]
  price: [26, 50]
  icon: snowflake
  role: comfort

- id: cooling-neck-towels
  name: {en: Cooling towels, es: Toallas refrescantes}
  about:
    en: "Wet one, wring it out and it cools as it dries."
    es: "Se moja, se escurre y refresca al ir secándose."
  search: {en: cooling towels, es: toallas refrescantes}
  ages: [6, 99]
  price: [10, 18]
  icon: droplets
  role: fix
  appeal: dull
  kinds: [practical]

- id: quiet-bedside-fan
  name: {en: Quiet bedside fan, es: Ventilador silencioso de mesilla}
  about:
    en: Moves the air all night with little more than a whisper.
    es: Mueve el aire toda la noche con apenas un susurro.
  search: {en: quiet bedside fan, es: ventilador silencioso de mesilla}
  ages: [16, 99]
  price: [30, 70]
  involves: [electronics]
  icon: fan
  role: comfort
  kinds: [practical]

- id: wallet-tracker-card
  name: {en: Tracker card for a wallet, es: Tarjeta localizadora para la cartera}
  about:
    en: Slips in with the cards and rings from their phone.
    es: Va entre las tarjetas y suena desde el móvil.
  search: {en: tracker card for a wallet, es: tarjeta localizadora para la cartera}
  ages: [16, 99]
  price: [20, 36]
  involves: [electronics]
  icon: wallet
  role: fix
  kinds: [practical]

- id: remote-item-finder
  name: {en: Item finder with its own remote, es: Localizador de objetos con mando}
  about:
    en: "Press a colored button and the matching tag beeps, with no app."
    es: "Se pulsa un botón de color y su llavero pita, sin aplicaciones."
  search: {en: item finder with its own remote, es: localizador de objetos con mando}
  ages: [16, 99]
  price: [18, 30]
  involves: [electronics]
  icon: radio-receiver
  role: fix
  kinds: [practical]
  needs: [hearing]

- id: entryway-key-shelf
  name: {en: Key and mail shelf for the door, es: Estante de entrada para llaves y correo}
  about:
    en: One place for everything that leaves the house with them.
    es: Un solo sitio para todo lo que sale de casa en el bolsillo.
  search: {en: key and mail shelf for the door, es: estante de entrada para llaves y correo}
  ages: [16, 99]
  price: [16, 29]
  involves: [decor]
  icon: key-round
  role: fix
  kinds: [practical]

- id: catch-all-valet-tray
  name: {en: Tray for pocket things, es: Bandeja vaciabolsillos}
  about:
    en: "Keys, glasses and wallet land in the same spot each night."
    es: "Llaves, gafas y cartera caen cada noche en el mismo sitio."
  search: {en: felt valet tray, es: vaciabolsillos fieltro}
  ages: [16, 99]
  price: [13, 26]
  icon: inbox
  role: fix
  kinds: [practical]

- id: crossbody-phone-strap
  name: {en: Crossbody phone strap, es: Cordón bandolera para el móvil}
  about:
    en: The phone stays on them instead of wherever they put it down.
    es: El móvil va encima y no donde lo dejó por última vez.
  search: {en: crossbody phone strap, es: cordón bandolera para el móvil}
  ages: [12, 99]
  price: [10, 20]
  icon: smartphone
  role: fix
  appeal: dull
  kinds: [practical]

- id: vibrating-reminder-watch
  name: {en: Watch with vibrating reminders, es: Reloj con avisos por vibración}
  about:
    en: A silent nudge on the wrist at the times they set.
    es: Un toque silencioso en la muñeca a las horas que marque.
  search: {en: watch with vibrating reminders, es: reloj con avisos por vibración}
  ages: [7, 99]
  price: [22, 45]
  involves: [electronics]
  icon: watch
  role: fix
  kinds: [practical]

- id: fridge-week-planner
  name: {en: Magnetic weekly planner, es: Planificador semanal magnético}
  about:
    en: "The whole week on the fridge door, wiped clean on Sunday."
    es: "Toda la semana en la nevera, y se borra el domingo."
  search: {en: magnetic weekly planner, es: planificador semanal magnético}
  ages: [16, 99]
  price: [12, 24]
  icon: calendar-days
  role: fix
  appeal: dull
  kinds: [practical]
  needs: [sight]

- id: reusable-doorknob-checklist
  name: {en: Slide-to-check reminder board, es: Tablero de tareas con deslizadores}
  about:
    en: "A short list by the door, ticked off with a thumb."
    es: "Una lista corta junto a la puerta, que se marca con el pulgar."
  search: {en: reusable slider checklist board, es: tablero lista de tareas deslizante}
  ages: [6, 99]
  price: [8, 15]
  icon: list-checks
  role: fix
  appeal: dull
  kinds: [practical]
  needs: [sight]

- id: plug-in-mini-power-bank
  name: {en: Mini power bank with a built-in plug, es: Minibatería con conector integrado}
  about:
    en: "Clicks into the phone, so there's no cable to forget."
    es: "Se encaja en el móvil, sin cable que olvidar."
  search: {en: mini power bank with a built-in plug, es: minibatería con conector integrado}
  ages: [12, 99]
  price: [17, 29]
  involves: [electronics]
  icon: battery-charging
  role: fix
  kinds: [practical]

- id: bedside-charging-stand
  name: {en: Wireless charging stand, es: Base de carga inalámbrica}
  about:
    en: Putting the phone down is all it takes to charge it.
    es: Basta con dejar el móvil encima para cargarlo.
  search: {en: wireless charging stand, es: base de carga inalámbrica}
  ages: [12, 99]
  price: [20, 45]
  involves: [electronics]
  icon: smartphone-charging
  role: fix
  kinds: [practical]

- id: keyring-charging-cable
  name: {en: Keyring charging cable, es: Cable de carga de llavero}
  about:
    en: A short lead that is wherever the keys are.
    es: Un cable corto que está donde estén las llaves.
  search: {en: keyring charging cable, es: cable de carga de llavero}
  ages: [12, 99]
  price: [10, 22]
  involves: [electronics]
  icon: cable
  role: fix
  appeal: dull
  kinds: [practical]

- id: pocket-label-maker
  name: {en: Pocket label maker, es: Etiquetadora de bolsillo}
  about:
    en: "Gives every box, jar and cable a name."
    es: "Pone nombre a cada caja, tarro y cable."
  search: {en: pocket label maker, es: etiquetadora de bolsillo}
  ages: [16, 99]
  price: [22, 40]
  involves: [electronics]
  icon: tag
  role: fix
  kinds: [practical]
  needs: [sight]

- id: bag-organizer-insert
  name: {en: Organizer insert for a bag, es: Organizador interior para bolso}
  about:
    en: "Pockets for everything, lifted from one bag to the next."
    es: "Bolsillos para todo, que pasan de un bolso a otro de una vez."
  search: {en: organizer insert for a bag, es: organizador interior para bolso}
  ages: [16, 99]
  price: [13, 25]
  icon: briefcase
  role: fix
  appeal: dull
  kinds: [practical]

- id: home-organizer-session
  name: {en: A session with a home organizer, es: Una sesión con un profesional del orden}
  about:
    en: A few hours of friendly help with the corner they choose.
    es: Unas horas de ayuda amable con el rincón que elija.
  search: {en: professional organizer gift certificate, es: organizador profesional a domicilio}
  ages: [18, 99]
  price: [130, 260]
  form: experience
  icon: boxes
  role: fix
  kinds: [practical]

- id: wash-and-fold-credit
  name: {en: "Laundry collected, washed and folded", es: "Colada recogida, lavada y doblada"}
  about:
    en: One chore gone for a week or two.
    es: Una tarea menos durante una o dos semanas.
  search: {en: laundry service gift card, es: bono lavandería a domicilio}
  ages: [18, 99]
  price: [35, 75]
  involves: [vouchers]
  form: digital
  icon: washing-machine
  role: fix
  kinds: [practical]

- id: robot-vacuum
  name: {en: Robot vacuum, es: Robot aspirador}
  about:
    en: Does the floors while they are doing something else.
    es: Limpia el suelo mientras se ocupa de otra cosa.
  search: {en: robot vacuum, es: robot aspirador}
  ages: [18, 99]
  price: [130, 280]
  involves: [electronics]
  icon: bot
  role: fix
  kinds: [practical, luxury]

- id: pull-cord-chopper
  name: {en: Quick vegetable chopper, es: Picador rápido de verduras}
  about:
    en: An onion is chopped in a few pulls of a cord.
    es: Pica una cebolla con unos tirones de cuerda.
  search: {en: pull cord food chopper, es: picadora manual de cuerda}
  ages: [16, 99]
  price: [13, 25]
  involves: [kitchen, blades]
  icon: carrot
  role: fix
  appeal: dull
  kinds: [practical]

- id: keyring-flashlight
  name: {en: Rechargeable keyring flashlight, es: Linterna recargable de llavero}
  about:
    en: Small as a key and bright enough for the path home.
    es: Pequeña como una llave y suficiente para alumbrar el camino a casa.
  search: {en: rechargeable keyring flashlight, es: linterna recargable de llavero}
  ages: [8, 99]
  price: [14, 28]
  involves: [electronics]
  icon: flashlight
  role: gear
  appeal: dull
  kinds: [practical]
  needs: [sight]

- id: reflective-shell-jacket
  name: {en: Reflective jacket, es: Chaqueta reflectante}
  about:
    en: The whole surface shines back in headlights.
    es: Toda la tela brilla a la luz de los faros.
  search: {en: reflective jacket, es: chaqueta reflectante}
  ages: [10, 99]
  price: [40, 100]
  involves: [clothing]
  icon: shirt
  role: wear
  kinds: [practical]

- id: simple-dial-radio
  name: {en: Radio with two simple dials, es: Radio con dos ruedas sencillas}
  about:
    en: One for the station and one for the volume.
    es: Una para la emisora y otra para el volumen.
  search: {en: simple am fm radio large dial, es: radio analógica sencilla}
  ages: [16, 99]
  price: [20, 40]
  involves: [electronics]
  icon: radio
  role: gear
  needs: [hearing]

- id: patient-tech-lesson
  name: {en: A one-to-one technology lesson, es: Una clase particular de tecnología}
  about:
    en: An unhurried hour on their own devices and their own questions.
    es: Una hora sin prisas con sus aparatos y sus dudas.
  search: {en: in-home tech help lesson, es: clases móvil informática a domicilio}
  ages: [16, 99]
  price: [50, 100]
  form: experience
  icon: messages-square
  role: learn
  level: basic
  kinds: [educational]

- id: left-handed-scissors
  name: {en: True left-handed scissors, es: Tijeras para zurdos de verdad}
  about:
    en: "The blades are reversed, so the cutting line stays in view."
    es: Las hojas van invertidas y la línea de corte queda a la vista.
  search: {en: left handed scissors, es: tijeras para zurdos}
  ages: [8, 99]
  price: [10, 22]
  involves: [blades]
  icon: scissors
  role: fix
  kinds: [practical]
  needs: [hands]

- id: quick-dry-pens
  name: {en: Quick-drying pens, es: Bolígrafos de secado rápido}
  about:
    en: "The ink sets fast, so a following hand smudges less."
    es: La tinta seca enseguida y la mano emborrona menos.
  search: {en: quick-drying pens, es: bolígrafos de secado rápido}
  ages: [8, 99]
  price: [9, 17]
  icon: pen
  role: fix
  appeal: dull
  kinds: [practical]
  needs: [sight]

- id: left-handed-notebook
  name: {en: Left-handed notebook, es: Cuaderno para zurdos}
  about:
    en: "The spiral is on the right, out of the way."
    es: "La espiral va a la derecha, donde no estorba."
  search: {en: left-handed notebook, es: cuaderno para zurdos}
  ages: [7, 99]
  price: [10, 20]
  icon: notebook
  role: fix
  kinds: [practical]
  needs: [sight]

- id: left-handed-kitchen-set
  name: {en: Left-handed kitchen tools, es: Utensilios de cocina para zurdos}
  about:
    en: "A can opener, peeler and spatula that work the right way round."
    es: "Abrelatas, pelador y espátula que por fin van del lado bueno."
  search: {en: left-handed kitchen tools, es: utensilios de cocina para zurdos}
  ages: [16, 99]
  price: [22, 42]
  involves: [kitchen]
  icon: utensils
  role: fix
  kinds: [practical]

- id: left-handed-fountain-pen
  name: {en: Fountain pen with a left-handed nib, es: Pluma con plumín para zurdos}
  about:
    en: Shaped to be pushed across the page as well as pulled.
    es: Pensada para empujarla por el papel además de arrastrarla.
  search: {en: fountain pen with a left-handed nib, es: pluma con plumín para zurdos}
  ages: [10, 99]
  price: [22, 40]
  icon: pen-tool
  role: upgrade
  appeal: delight
  needs: [sight, hands]

- id: left-handed-mouse
  name: {en: Left-handed mouse, es: Ratón para zurdos}
  about:
    en: "Shaped for the left hand, with the buttons under its thumb."
    es: Con la forma de la mano izquierda y los botones bajo su pulgar.
  search: {en: left-handed mouse, es: ratón para zurdos}
  ages: [10, 99]
  price: [22, 70]
  involves: [electronics]
  icon: mouse
  role: fix
  kinds: [practical]

- id: craft-soda-sampler
  name: {en: Sampler of craft sodas, es: Surtido de refrescos artesanos}
  about:
    en: "Ginger, citrus and herb drinks that imitate nothing."
    es: "Bebidas de jengibre, cítricos y hierbas que no imitan a nada."
  search: {en: sampler of craft sodas, es: surtido de refrescos artesanos}
  ages: [16, 99]
  price: [20, 38]
  involves: [food, sweets]
  icon: cup-soda
  role: treat
  kinds: [consumable]

- id: vegan-chocolate-box
  name: {en: Box of vegan chocolates, es: Caja de bombones veganos}
  about:
    en: "Filled chocolates made without milk, butter or honey."
    es: "Bombones rellenos sin leche, mantequilla ni miel."
  search: {en: box of vegan chocolates, es: caja de bombones veganos}
  ages: [6, 99]
  price: [18, 36]
  involves: [food, sweets, nuts]
  icon: candy
  role: treat
  kinds: [consumable]

- id: vegetarian-feasts-cookbook
  name: {en: Vegetarian cookbook, es: Recetario vegetariano}
  about:
    en: A whole book in which no page needs adapting.
    es: Un libro entero en el que no hay que adaptar ninguna página.
  search: {en: vegetarian cookbook, es: recetario vegetariano}
  interests: [plant-based cooking]
  ages: [16, 99]
  price: [18, 32]
  involves: [books]
  icon: salad
  role: learn
  level: basic
  needs: [sight]

- id: gluten-free-bakery-box
  name: {en: Box from a gluten-free bakery, es: Caja de un obrador sin gluten}
  about:
    en: Cakes and cookies from a kitchen that handles no gluten.
    es: Bizcochos y galletas de una cocina donde no entra el gluten.
  search: {en: certified gluten free bakery gift box, es: caja regalo repostería sin gluten certificada}
  ages: [4, 99]
  price: [28, 55]
  involves: [food, sweets, dairy, nuts]
  icon: wheat-off
  role: treat
  kinds: [consumable]

- id: foam-roller
  name: {en: Foam roller, es: Rodillo de espuma}
  about:
    en: For ten minutes on the floor after a long session.
    es: Para diez minutos en el suelo tras una sesión larga.
  search: {en: foam roller, es: rodillo de espuma}
  interests: [fitness]
  ages: [16, 99]
  price: [15, 29]
  involves: [exercise]
  icon: cylinder
  role: gear
  level: basic
  kinds: [practical]
  needs: [mobility]

- id: training-diary
  name: {en: Training diary, es: Diario de entrenamiento}
  about:
    en: Every session written down between now and the day.
    es: Cada sesión anotada desde hoy hasta el gran día.
  search: {en: training diary, es: diario de entrenamiento}
  ages: [12, 99]
  price: [12, 22]
  involves: [exercise]
  icon: notebook-pen
  role: keepsake
  needs: [sight]

- id: trip-journal
  name: {en: Pocket travel journal, es: Diario de viaje de bolsillo}
  about:
    en: Pages for the days and a pocket for the tickets.
    es: Páginas para los días y un bolsillo para los billetes.
  search: {en: pocket travel journal, es: diario de viaje de bolsillo}
  interests: [travel]
  ages: [12, 99]
  price: [12, 24]
  icon: notebook-pen
  role: keepsake
  needs: [sight]

- id: driving-lesson-voucher
  name: {en: An extra driving lesson, es: Una clase de conducir más}
  about:
    en: More time at the wheel with an instructor.
    es: Más tiempo al volante con un instructor.
  search: {en: driving lesson gift certificate, es: bono regalo clase de conducir}
  ages: [16, 99]
  price: [50, 100]
  form: experience
  icon: car
  role: learn
  kinds: [experience, educational, practical]
  needs: [sight]

- id: first-car-keyring
  name: {en: Engraved keyring for a first car key, es: Llavero grabado para su primera llave de coche}
  about:
    en: Ready for the day the key is theirs.
    es: Listo para el día en que la llave sea suya.
  search: {en: personalized new driver keychain, es: llavero personalizado conductor novel}
  ages: [16, 99]
  price: [11, 20]
  icon: key-round
  role: keepsake
  kinds: [personal]

- id: mini-golf-for-two
  name: {en: Mini golf for two, es: Minigolf para dos}
  about:
    en: An easy hour out with something to laugh about.
    es: Una hora de plan fácil y con motivos para reírse.
  search: {en: mini golf for two, es: minigolf para dos}
  ages: [6, 99]
  price: [20, 40]
  involves: [outings]
  form: experience
  icon: flag
  role: outing
  kinds: [experience, for two]
  needs: [sight, mobility]

- id: honeymoon-fund-gift
  name: {en: A treat on their honeymoon, es: Un detalle para su luna de miel}
  about:
    en: "Credit toward a dinner, an outing or a better room."
    es: "Saldo para una cena, una excursión o una habitación mejor."
  search: {en: honeymoon travel gift card, es: tarjeta regalo viaje luna de miel}
  ages: [18, 99]
  price: [50, 150]
  involves: [vouchers]
  form: digital
  icon: plane
  role: outing
  appeal: delight
  kinds: [for two, digital]

- id: night-sky-date-print
  name: {en: Print of the night sky on their date, es: Lámina del cielo en su fecha}
  about:
    en: The stars as they stood over one place on one night.
    es: "Las estrellas tal como estaban sobre un lugar, una noche concreta."
  search: {en: custom star map print, es: mapa estelar personalizado}
  ages: [16, 99]
  price: [22, 50]
  involves: [decor]
  icon: sparkles
  role: keepsake
  kinds: [personal]
  needs: [sight]
