- id: high-contrast-cloth-book
  name: {en: Crinkly black-and-white cloth book, es: Libro de tela en blanco y negro}
  about:
    en: "Bold patterns that newborn eyes can see, on pages that rustle and wash."
    es: "Dibujos que un recién nacido distingue, en páginas que crujen y se lavan."
  search: {en: high contrast baby cloth book, es: libro tela bebé alto contraste}
  suits: [baby]
  ages: [0, 1]
  price: [7, 12]
  involves: [books, toys]
  icon: book-image
  role: play
  needs: [sight]

- id: nesting-bath-cups
  name: {en: Stacking cups, es: Vasos apilables}
  about:
    en: "They stack, nest and pour in the bath, and stay in use for years."
    es: "Se apilan, se encajan y vierten agua en el baño, y duran años en uso."
  search: {en: baby stacking cups, es: vasos apilables bebé}
  suits: [baby]
  ages: [0, 2]
  price: [6, 12]
  involves: [toys]
  icon: layers
  role: play

- id: classic-board-book-set
  name: {en: First library of board books, es: Primera biblioteca de libros de cartón}
  about:
    en: "Short bedtime classics on pages thick enough to be chewed."
    es: "Clásicos breves para dormir, con páginas que aguantan mordiscos."
  search: {en: classic board book box set, es: colección libros cartón bebé}
  interests: [reading]
  suits: [baby, new parent]
  ages: [0, 3]
  price: [15, 27]
  involves: [books]
  icon: library
  role: read
  needs: [sight]

- id: natural-rubber-teether
  name: {en: Natural rubber teether, es: Mordedor de caucho natural}
  about:
    en: "Light, easy to grip and molded in one piece with no hole to trap water."
    es: "Ligero, fácil de agarrar y de una pieza, sin agujeros donde entre agua."
  search: {en: natural rubber teether baby, es: mordedor caucho natural bebé}
  suits: [baby]
  ages: [0, 1]
  price: [12, 22]
  involves: [toys]
  icon: baby
  role: play
  kinds: [eco]

- id: wooden-shape-sorter-cube
  name: {en: Wooden shape sorter, es: Cubo de formas de madera}
  about:
    en: "Chunky blocks to post through the right hole, tip out and post again."
    es: "Piezas grandes para meter por su hueco, volcar y volver a meter."
  search: {en: wooden shape sorter toddler, es: cubo encajable formas madera}
  suits: [baby]
  ages: [1, 3]
  price: [12, 22]
  involves: [toys]
  icon: shapes
  role: play
  kinds: [educational]

- id: hooded-animal-baby-towel
  name: {en: Hooded towel with animal ears, es: Toalla con capucha y orejas}
  about:
    en: "Thick cotton that keeps a wet head warm between bath and pajamas."
    es: "Algodón grueso que abriga la cabeza entre el baño y el pijama."
  search: {en: hooded baby towel animal ears, es: toalla capucha bebé orejas}
  suits: [baby, new parent]
  ages: [0, 2]
  price: [15, 27]
  icon: bath
  role: comfort
  kinds: [cosy]

- id: muslin-swaddle-trio
  name: {en: Three large muslin wraps, es: Tres muselinas grandes}
  about:
    en: "Swaddle, burp cloth and changing mat in one, softer with every wash."
    es: "Sirven de arrullo, babero y cambiador, y se suavizan con cada lavado."
  search: {en: muslin swaddle blankets 3 pack, es: muselinas bebé algodón pack}
  suits: [baby, new parent]
  ages: [0, 0]
  price: [22, 38]
  icon: cloud
  role: gear
  kinds: [practical]

- id: wooden-name-puzzle
  name: {en: Wooden name puzzle, es: Puzle de madera con su nombre}
  about:
    en: "Each letter of the child's name is a chunky piece, and later a shelf keepsake."
    es: "Cada letra de su nombre es una pieza gruesa, y luego un recuerdo para el estante."
  search: {en: personalized wooden name puzzle, es: puzle nombre madera personalizado}
  suits: [baby]
  ages: [1, 4]
  price: [18, 32]
  involves: [toys]
  icon: puzzle
  role: play
  appeal: delight
  kinds: [personal]

- id: wooden-push-walker-wagon
  name: {en: Push-along walker wagon, es: Carrito andador de madera}
  about:
    en: "A steady handle for first steps, then a cart for hauling toys around."
    es: "Un apoyo firme para los primeros pasos y, después, un carro para los juguetes."
  search: {en: wooden baby push walker wagon, es: carrito andador madera bebé}
  suits: [baby]
  ages: [1, 2]
  price: [40, 70]
  involves: [toys]
  icon: footprints
  role: play
  needs: [mobility]

- id: baby-activity-play-gym
  name: {en: Baby play gym, es: Gimnasio de actividades para bebé}
  about:
    en: "A padded mat with a mirror and hanging toys, for tummy time through to sitting."
    es: "Una manta acolchada con espejo y colgantes, desde estar boca abajo hasta sentarse."
  search: {en: baby play gym wooden mat, es: gimnasio bebé madera manta}
  suits: [baby, new parent]
  ages: [0, 1]
  price: [50, 95]
  involves: [toys]
  icon: rainbow
  role: play
  needs: [space]

- id: toddler-climbing-triangle
  name: {en: Climbing triangle with a ramp, es: Triángulo de escalada con rampa}
  about:
    en: "A folding wooden frame that gives a new climber somewhere better than the sofa."
    es: "Una estructura plegable de madera para trepar en algo mejor que el sofá."
  search: {en: pikler triangle with ramp, es: triángulo pikler con rampa}
  suits: [baby]
  ages: [1, 4]
  price: [110, 200]
  involves: [toys, exercise]
  icon: triangle
  role: play
  needs: [mobility, space]

- id: parent-and-baby-music-sessions
  name: {en: Parent-and-baby music sessions, es: Sesiones de música para bebés}
  about:
    en: "A few mornings of songs, shakers and bouncing rhymes with a grown-up."
    es: "Unas mañanas de canciones, maracas y juegos de regazo con un adulto."
  search: {en: baby music classes gift certificate, es: clases música para bebés}
  suits: [baby, new parent]
  ages: [0, 3]
  price: [45, 90]
  involves: [outings, noise]
  form: experience
  icon: music-2
  role: outing
  needs: [hearing]

- id: giant-bubble-wand-kit
  name: {en: Giant bubble wand, es: Varita de pompas gigantes}
  about:
    en: "A rope loop on two sticks makes bubbles bigger than the child holding it."
    es: "Una cuerda entre dos palos hace pompas más grandes que quien la sostiene."
  search: {en: giant bubble wand kit, es: kit pompas gigantes}
  suits: [child]
  ages: [4, 11]
  price: [9, 17]
  involves: [toys, mess]
  icon: bubbles
  role: play
  needs: [mobility]

- id: rainbow-scratch-paper-pad
  name: {en: Rainbow scratch paper, es: Papel mágico para rascar}
  about:
    en: "A wooden stylus uncovers bright colors under the black surface."
    es: "Un palito de madera descubre colores vivos bajo la superficie negra."
  search: {en: rainbow scratch art paper kids, es: papel para rascar arcoíris}
  interests: [drawing]
  suits: [child]
  ages: [4, 10]
  price: [6, 11]
  involves: [toys]
  icon: rainbow
  role: play
  needs: [sight, hands]

- id: easy-launch-pocket-kite
  name: {en: Easy-flying kite, es: Cometa fácil de volar}
  about:
    en: "It has no frame to snap and lifts in a light breeze."
    es: "No tiene varillas que se rompan y despega con poca brisa."
  search: {en: easy flyer parafoil kite kids, es: cometa infantil sin varillas}
  suits: [child]
  ages: [4, 12]
  price: [10, 19]
  involves: [toys]
  icon: wind
  role: play
  needs: [sight, mobility]

- id: translucent-magnetic-tiles
  name: {en: Magnetic building tiles, es: Piezas magnéticas de construcción}
  about:
    en: "Colored panes click into towers, garages and rockets, and are outgrown very slowly."
    es: "Placas de colores que forman torres, garajes y cohetes, y entretienen durante años."
  search: {en: magnetic tiles building set, es: bloques magnéticos construcción}
  interests: [lego, architecture]
  suits: [child]
  ages: [3, 9]
  price: [30, 58]
  involves: [toys]
  icon: magnet
  role: play
  appeal: delight
  kinds: [educational]

- id: blanket-fort-frame-kit
  name: {en: Fort-building kit, es: Kit para construir cabañas}
  about:
    en: "Rods and connectors make a frame to drape with sheets, different every time."
    es: "Varillas y conectores forman un armazón para cubrir con sábanas, distinto cada vez."
  search: {en: kids fort building kit, es: kit construcción cabañas niños}
  suits: [child]
  ages: [5, 11]
  price: [26, 46]
  involves: [toys]
  icon: tent
  role: play
  appeal: delight
  needs: [space]

- id: lean-to-steer-scooter
  name: {en: Three-wheeled scooter, es: Patinete de tres ruedas}
  about:
    en: "It steers by leaning and has a handlebar that rises as the rider grows."
    es: "Gira al inclinarse y su manillar sube a medida que el niño crece."
  search: {en: 3 wheel kids scooter adjustable, es: patinete tres ruedas niños}
  suits: [child]
  ages: [3, 8]
  price: [40, 90]
  involves: [toys, exercise]
  icon: scooter
  role: play
  needs: [mobility]

- id: first-proper-bicycle
  name: {en: A lightweight first bicycle, es: Una primera bicicleta ligera}
  about:
    en: "A low weight and small-hand brakes make learning far easier; check their height first."
    es: "El poco peso y los frenos para manos pequeñas facilitan aprender; conviene mirar su estatura."
  search: {en: lightweight kids bike, es: bicicleta infantil ligera}
  interests: [cycling]
  suits: [child]
  ages: [4, 10]
  price: [170, 320]
  involves: [exercise]
  icon: bike
  role: gear
  needs: [sight, mobility, space]

- id: childrens-audio-story-download
  name: {en: Audio stories for bedtime, es: Audiocuentos para dormir}
  about:
    en: "A well-narrated collection to download today and hear with the lights off."
    es: "Una colección bien narrada para descargar hoy y escuchar con la luz apagada."
  search: {en: children's audiobook story collection, es: audiocuentos infantiles descarga}
  suits: [child]
  ages: [3, 11]
  price: [8, 16]
  involves: [books]
  form: digital
  icon: book-headphones
  role: read
  needs: [hearing]

- id: printable-home-escape-game
  name: {en: Print-at-home escape game for kids, es: Juego de escape infantil para imprimir}
  about:
    en: "Codes and clues turn the living room into an hour's mystery, ready as soon as it is printed."
    es: "Códigos y pistas convierten la sala en una hora de misterio, nada más imprimirlo."
  search: {en: printable escape room for kids, es: escape room infantil imprimible}
  interests: [puzzles]
  suits: [child]
  ages: [6, 12]
  price: [7, 14]
  form: digital
  icon: key-round
  role: play
  needs: [sight]

- id: childrens-theater-matinee
  name: {en: Seats at a children's show, es: Entradas para un espectáculo infantil}
  about:
    en: "Puppets, circus or a picture book on stage, with a seat for a grown-up too."
    es: "Títeres, circo o un cuento en escena, con asiento también para un adulto."
  search: {en: children's theater tickets, es: entradas teatro infantil}
  interests: [theater]
  suits: [child]
  ages: [3, 10]
  price: [28, 55]
  involves: [outings]
  form: experience
  icon: drama
  role: outing

- id: trampoline-park-jump-pass
  name: {en: Trampoline park pass, es: Entrada a un parque de camas elásticas}
  about:
    en: "An hour or two of bouncing and foam pits, on a day they choose."
    es: "Una o dos horas de saltos y piscinas de espuma, el día que elija."
  search: {en: trampoline park gift pass, es: entrada parque camas elásticas}
  suits: [child, teen]
  ages: [6, 16]
  price: [16, 28]
  involves: [outings, exercise]
  form: experience
  icon: person-standing
  role: outing
  needs: [mobility]

- id: theme-park-day-for-two
  name: {en: A theme park day for two, es: Un día de parque de atracciones para dos}
  about:
    en: "Open-dated tickets, so that planning the day is half the present."
    es: "Entradas con fecha abierta, para que planear el día sea medio regalo."
  search: {en: theme park tickets gift, es: entradas parque de atracciones regalo}
  suits: [child, teen]
  ages: [6, 25]
  price: [120, 220]
  involves: [outings]
  form: experience
  icon: roller-coaster
  role: outing
  kinds: [for two]
  needs: [mobility]

- id: photo-clip-string-lights
  name: {en: String lights with photo clips, es: Guirnalda de luces con pinzas}
  about:
    en: "Warm lights that hang snapshots and ticket stubs along a bedroom wall."
    es: "Luces cálidas para colgar fotos y entradas en la pared del cuarto."
  search: {en: photo clip string lights, es: guirnalda luces pinzas fotos}
  suits: [teen]
  ages: [11, 22]
  price: [7, 12]
  involves: [electronics, decor]
  icon: images
  role: display
  appeal: dull
  needs: [sight]

- id: oversized-blanket-hoodie
  name: {en: Wearable blanket hoodie, es: Sudadera manta}
  about:
    en: "A knee-length fleece in one size, so there is no fit to guess."
    es: "Un forro polar hasta la rodilla y de talla única, sin tallas que adivinar."
  search: {en: oversized blanket hoodie, es: sudadera manta con capucha}
  suits: [teen, get well]
  ages: [11, 35]
  price: [24, 42]
  involves: [clothing]
  icon: shirt
  role: comfort
  kinds: [cosy]

- id: clip-on-waterproof-speaker
  name: {en: Clip-on waterproof speaker, es: Altavoz impermeable con mosquetón}
  about:
    en: "Small enough for a backpack strap and happy in the shower."
    es: "Cabe en la correa de la mochila y aguanta la ducha."
  search: {en: clip waterproof bluetooth speaker, es: altavoz bluetooth impermeable mosquetón}
  interests: [music]
  suits: [teen, graduation]
  ages: [12, 45]
  price: [35, 65]
  involves: [electronics, noise]
  icon: speaker
  role: gear
  needs: [hearing]

- id: pocket-phone-photo-printer
  name: {en: Pocket photo printer, es: Impresora de fotos de bolsillo}
  about:
    en: "It turns phone pictures into small prints to stick up or give away."
    es: "Convierte las fotos del teléfono en copias pequeñas para pegar o regalar."
  search: {en: portable smartphone photo printer, es: impresora fotos portátil móvil}
  interests: [photography, journaling]
  suits: [teen, graduation]
  ages: [12, 50]
  price: [70, 115]
  involves: [electronics, screens]
  icon: printer
  role: gear
  appeal: delight
  needs: [sight]

- id: everyday-noise-cancelling-headphones
  name: {en: Noise-canceling headphones, es: Auriculares con cancelación de ruido}
  about:
    en: "Quiet on demand, for studying, commuting and long flights."
    es: "Silencio a voluntad para estudiar, ir al trabajo o volar."
  search: {en: over ear noise cancelling headphones, es: auriculares cancelación de ruido diadema}
  interests: [technology]
  suits: [teen, graduation, anyone]
  ages: [13, 80]
  price: [160, 320]
  involves: [electronics]
  icon: headphones
  role: upgrade
  kinds: [luxury]
  needs: [hearing]

- id: two-cinema-tickets-by-email
  name: {en: Two movie tickets, es: Dos entradas de cine}
  about:
    en: "Sent by email, for whichever film and companion they like."
    es: "Llegan por correo electrónico, para la película y la compañía que prefiera."
  search: {en: movie tickets e-gift card, es: entradas de cine tarjeta regalo}
  interests: [movies]
  suits: [teen, anyone, colleague, teacher]
  ages: [10, 99]
  price: [22, 38]
  involves: [outings, vouchers, screens]
  form: digital
  icon: popcorn
  role: outing
  kinds: [for two]
  needs: [sight]

- id: escape-room-booking-for-friends
  name: {en: An escape room with friends, es: Una sala de escape con amigos}
  about:
    en: "An hour locked in with three favorite people and a ticking clock."
    es: "Una hora de encierro con tres personas queridas y el reloj en contra."
  search: {en: escape room gift voucher, es: escape room bono regalo}
  interests: [puzzles]
  suits: [teen, has everything]
  ages: [12, 65]
  price: [80, 140]
  involves: [outings]
  form: experience
  icon: door-closed-locked
  role: outing
  needs: [sight]

- id: refillable-metal-click-pen
  name: {en: Refillable steel pen, es: Bolígrafo de acero recargable}
  about:
    en: "A classic click pen that makes the office ones feel flimsy."
    es: "Un bolígrafo clásico que deja en evidencia a los de la oficina."
  search: {en: parker jotter ballpoint pen, es: bolígrafo parker jotter}
  suits: [colleague, teacher, graduation, anyone]
  ages: [14, 99]
  price: [7, 12]
  icon: pen
  role: gear
  appeal: dull
  kinds: [practical]

- id: fold-away-printed-tote
  name: {en: Fold-away ripstop tote, es: Bolsa plegable resistente}
  about:
    en: "It folds to the size of a wallet and carries a full load of groceries."
    es: "Se pliega como una cartera y carga con toda la compra."
  search: {en: foldable ripstop reusable bag, es: bolsa plegable reutilizable resistente}
  suits: [anyone, colleague, teacher, senior]
  ages: [16, 99]
  price: [7, 12]
  icon: shopping-bag
  role: gear
  appeal: dull
  kinds: [practical, eco]

- id: shortbread-keepsake-tin
  name: {en: Butter shortbread in a tin, es: Galletas de mantequilla en lata}
  about:
    en: "Good to share, and the tin stays useful long after."
    es: "Buenas para compartir, y la lata sigue sirviendo mucho después."
  search: {en: shortbread cookies gift tin, es: galletas mantequilla lata regalo}
  suits: [host, colleague, teacher, senior, get well]
  ages: [12, 99]
  price: [7, 12]
  involves: [food, sweets, gluten, dairy]
  icon: cookie
  role: treat
  kinds: [consumable]

- id: desk-succulent-in-a-pot
  name: {en: Small succulent in a ceramic pot, es: Suculenta en maceta de cerámica}
  about:
    en: "A bit of green for a desk or sill that forgives a two-week vacation."
    es: "Un poco de verde para el escritorio que perdona dos semanas de vacaciones."
  search: {en: live succulent ceramic pot, es: suculenta natural maceta cerámica}
  interests: [houseplants]
  suits: [colleague, teacher, new home, get well]
  ages: [14, 99]
  price: [10, 19]
  involves: [plants, decor]
  icon: sprout
  role: display

- id: leakproof-commuter-tumbler
  name: {en: Leakproof insulated tumbler, es: Vaso térmico hermético}
  about:
    en: "It locks shut in a bag and keeps a drink hot through a long morning."
    es: "Se cierra sin gotear en el bolso y conserva el calor toda la mañana."
  search: {en: leakproof insulated travel mug, es: vaso térmico hermético}
  suits: [colleague, teacher, anyone, new parent]
  ages: [16, 99]
  price: [18, 32]
  involves: [mugs]
  icon: cup-soda
  role: gear
  kinds: [practical]

- id: cork-desk-mat
  name: {en: Cork desk mat, es: Tapete de corcho para escritorio}
  about:
    en: "A warm, quiet surface that makes any desk look put together."
    es: "Una superficie cálida y silenciosa que ordena cualquier escritorio."
  search: {en: cork desk mat, es: tapete escritorio corcho}
  suits: [colleague, graduation]
  ages: [16, 70]
  price: [13, 24]
  icon: lamp-desk
  role: gear
  appeal: dull
  kinds: [practical]

- id: windproof-compact-umbrella
  name: {en: Windproof compact umbrella, es: Paraguas compacto antiviento}
  about:
    en: "The sturdy one that people rarely buy for themselves."
    es: "Ese paraguas resistente que casi nadie se compra."
  search: {en: windproof compact umbrella, es: paraguas plegable antiviento}
  suits: [anyone, colleague, senior]
  ages: [16, 99]
  price: [18, 32]
  icon: umbrella
  role: gear
  appeal: dull
  kinds: [practical]

- id: local-bookshop-e-gift
  name: {en: Credit at an independent bookshop, es: Vale para una librería independiente}
  about:
    en: "It arrives by email and pays for a slow browse."
    es: "Llega por correo electrónico e invita a curiosear sin prisa."
  search: {en: independent bookstore e-gift card, es: tarjeta regalo librería}
  interests: [reading]
  suits: [teacher, colleague, anyone, get well]
  ages: [10, 99]
  price: [15, 28]
  involves: [books, vouchers]
  form: digital
  icon: store
  role: read

- id: personalized-teacher-stamp
  name: {en: Personalized marking stamp, es: Sello personalizado para corregir}
  about:
    en: "A self-inking stamp with their name and a word of praise."
    es: "Un sello automático con su nombre y unas palabras de ánimo."
  search: {en: personalized teacher stamp self inking, es: sello personalizado maestro}
  suits: [teacher]
  ages: [21, 75]
  price: [11, 20]
  icon: stamp
  role: gear
  appeal: dull
  kinds: [personal, practical]

- id: correspondence-cards-with-name
  name: {en: Note cards printed with their name, es: Tarjetas impresas con su nombre}
  about:
    en: "Heavy card and matching envelopes for thank-yous worth keeping."
    es: "Cartulina gruesa y sobres a juego para agradecimientos que se guardan."
  search: {en: personalized note cards stationery set, es: tarjetas personalizadas con sobres}
  suits: [teacher, senior, has everything, colleague]
  ages: [20, 99]
  price: [24, 42]
  icon: mail
  role: supply
  kinds: [personal]
  needs: [sight]

- id: new-harvest-olive-oil
  name: {en: New-harvest olive oil, es: Aceite de oliva de nueva cosecha}
  about:
    en: "A single-estate bottle too good for frying, and gone before it can become clutter."
    es: "Una botella de finca, demasiado buena para freír, que no acabará en un cajón."
  search: {en: single estate extra virgin olive oil gift, es: aceite oliva virgen extra cosecha temprana regalo}
  interests: [cooking]
  suits: [host, has everything, new home, colleague]
  ages: [21, 99]
  price: [20, 36]
  involves: [food]
  icon: droplet
  role: treat
  level: expert
  appeal: delight
  kinds: [consumable]

- id: washed-linen-tea-towels
  name: {en: Washed linen kitchen towels, es: Paños de cocina de lino lavado}
  about:
    en: "They dry glasses without lint and look good over the oven door."
    es: "Secan las copas sin dejar pelusa y lucen en la puerta del horno."
  search: {en: washed linen tea towels set, es: paños cocina lino lavado}
  suits: [host, new home, wedding]
  ages: [21, 99]
  price: [15, 28]
  involves: [kitchen]
  icon: towel-rack
  role: upgrade
  appeal: dull
  kinds: [practical]

- id: engraved-wood-serving-board
  name: {en: Engraved serving board, es: Tabla de servir grabada}
  about:
    en: "Solid wood marked with a name or date, for bringing straight to the table."
    es: "Madera maciza con un nombre o una fecha, para llevar directa a la mesa."
  search: {en: personalized wood serving board, es: tabla madera grabada personalizada}
  suits: [wedding, new home, host]
  ages: [22, 99]
  price: [35, 65]
  involves: [kitchen]
  icon: hand-platter
  role: gear
  kinds: [personal]

- id: heirloom-enameled-casserole
  name: {en: Enameled cast-iron pot, es: Cazuela de hierro esmaltado}
  about:
    en: "The pot that will still be making Sunday dinner in thirty years."
    es: "La cazuela que seguirá haciendo la comida del domingo dentro de treinta años."
  search: {en: enameled cast iron dutch oven le creuset, es: cocotte hierro fundido esmaltado}
  interests: [cooking]
  suits: [wedding, new home]
  ages: [22, 85]
  price: [220, 400]
  involves: [kitchen]
  icon: cooking-pot
  role: upgrade
  level: expert
  kinds: [luxury]
  needs: [hands]

- id: dated-ceramic-keepsake
  name: {en: Ceramic keepsake with a date, es: Recuerdo de cerámica con fecha}
  about:
    en: "A small hanging disc bearing the names and the day it all began."
    es: "Un pequeño disco para colgar con los nombres y el día en que todo empezó."
  search: {en: personalized ceramic keepsake ornament date, es: adorno cerámica personalizado fecha}
  suits: [wedding, new home, new parent, romantic]
  ages: [20, 99]
  price: [7, 12]
  involves: [decor]
  icon: calendar-heart
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: watercolor-house-portrait
  name: {en: Watercolor portrait of their home, es: Retrato de su casa en acuarela}
  about:
    en: "An artist paints a new house, or a much-missed old one, from a photo."
    es: "Un artista pinta, a partir de una foto, la casa nueva o una muy añorada."
  search: {en: custom watercolor house portrait, es: retrato casa acuarela personalizado}
  suits: [new home, has everything, senior, wedding]
  ages: [24, 99]
  price: [50, 100]
  involves: [decor]
  icon: house-heart
  role: keepsake
  appeal: delight
  kinds: [personal, handmade]
  needs: [sight]

- id: soft-woven-cotton-throw
  name: {en: Woven cotton throw, es: Manta de algodón tejida}
  about:
    en: "A washable layer for naps, reading and cool evenings outside."
    es: "Una manta lavable para siestas, lecturas y noches frescas al aire libre."
  search: {en: woven cotton throw blanket, es: manta algodón tejida sofá}
  suits: [anyone, senior, get well, new home]
  ages: [16, 99]
  price: [32, 58]
  involves: [decor]
  icon: sofa
  role: comfort
  kinds: [cosy]

- id: layflat-family-photo-book
  name: {en: A book of your photos together, es: Un libro con fotos compartidas}
  about:
    en: "The best pictures rescued from everyone's phones and bound in hardcover."
    es: "Las mejores fotos, rescatadas de los teléfonos y encuadernadas en tapa dura."
  search: {en: custom hardcover photo book, es: fotolibro personalizado tapa dura}
  suits: [has everything, senior, romantic, retirement, new parent]
  ages: [16, 99]
  price: [28, 55]
  involves: [books]
  icon: book-heart
  role: keepsake
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: family-fed-digital-frame
  name: {en: Photo frame the family can update, es: Marco digital que actualiza la familia}
  about:
    en: "Relatives send pictures from their phones and they appear with nothing to press."
    es: "La familia envía fotos desde el teléfono y aparecen sin tocar nada."
  search: {en: wifi digital photo frame, es: marco digital wifi}
  suits: [anyone, senior, has everything, retirement]
  ages: [35, 99]
  price: [90, 170]
  involves: [electronics, screens, decor]
  icon: image
  role: keepsake
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: birthday-front-pages-book
  name: {en: Front pages from every birthday, es: Las portadas de cada cumpleaños}
  about:
    en: "A bound book of newspaper pages from the day they were born and each year since."
    es: "Un libro con páginas de periódico del día en que nació y de cada año desde entonces."
  search: {en: birthday newspaper front pages book, es: periódico del día que naciste libro}
  interests: [history]
  suits: [senior, has everything, retirement]
  ages: [45, 99]
  price: [60, 120]
  involves: [books]
  icon: newspaper
  role: keepsake
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: memory-foam-house-slippers
  name: {en: Slippers with a proper sole, es: Pantuflas con suela firme}
  about:
    en: "Warm and closed at the heel, with grip for the kitchen floor."
    es: "Cálidas, cerradas en el talón y con agarre para el suelo de la cocina."
  search: {en: memory foam slippers rubber sole closed back, es: pantuflas cerradas suela antideslizante}
  suits: [senior, get well, retirement]
  ages: [18, 99]
  price: [20, 36]
  involves: [clothing]
  icon: footprints
  role: comfort
  kinds: [cosy]

- id: tree-planted-in-their-name
  name: {en: Trees planted in their name, es: Árboles plantados en su nombre}
  about:
    en: "A reforestation charity does the digging and emails a certificate."
    es: "Una organización de reforestación los planta y envía un certificado por correo electrónico."
  search: {en: plant a tree gift certificate, es: regalar plantar un árbol certificado}
  interests: [sustainability, nature]
  suits: [has everything, anyone, colleague, retirement]
  ages: [12, 99]
  price: [10, 20]
  form: digital
  icon: tree-deciduous
  role: cause
  kinds: [charity, eco]

- id: group-video-tribute
  name: {en: A video of messages from everyone, es: Un vídeo con mensajes de todos}
  about:
    en: "Friends record clips from wherever they are and a service joins them into one film."
    es: "Cada amigo graba un saludo y un servicio los une en una sola película."
  search: {en: group video gift montage, es: vídeo regalo mensajes de amigos}
  suits: [has everything, retirement, graduation, get well, senior]
  ages: [14, 99]
  price: [20, 40]
  involves: [screens]
  form: digital
  icon: video
  role: keepsake
  appeal: delight
  kinds: [personal]

- id: hometown-hidden-history-walk
  name: {en: A guided walk in their own town, es: Un paseo guiado por su propia ciudad}
  about:
    en: "Two places on a tour of the stories behind streets they thought they knew."
    es: "Dos plazas para descubrir las historias de calles que creía conocer."
  search: {en: guided walking tour gift voucher, es: visita guiada a pie bono regalo}
  interests: [history, architecture]
  suits: [has everything, retirement, anyone]
  ages: [18, 80]
  price: [35, 65]
  involves: [outings, exercise]
  form: experience
  icon: map-pinned
  role: outing
  kinds: [for two, educational]
  needs: [mobility]

- id: dinner-out-for-two
  name: {en: Dinner for two somewhere new, es: Cena para dos en un lugar nuevo}
  about:
    en: "A voucher for the restaurant they keep meaning to try."
    es: "Un bono para ese restaurante que siempre queda pendiente."
  search: {en: restaurant gift card dinner for two, es: cena para dos bono regalo}
  interests: [fine dining]
  suits: [romantic, wedding, has everything, anyone, retirement, host, teacher]
  ages: [20, 99]
  price: [75, 140]
  involves: [food, outings, vouchers]
  form: experience
  icon: utensils
  role: outing
  kinds: [for two]

- id: sunrise-balloon-flight
  name: {en: Hot-air balloon flight at sunrise, es: Vuelo en globo al amanecer}
  about:
    en: "An hour drifting over the countryside, booked for a date that suits."
    es: "Una hora flotando sobre el campo, en la fecha que mejor convenga."
  search: {en: hot air balloon ride gift voucher, es: vuelo en globo bono regalo}
  suits: [has everything, romantic, retirement]
  ages: [16, 80]
  price: [200, 350]
  involves: [outings]
  form: experience
  icon: balloon
  role: outing
  appeal: delight
  kinds: [luxury]
  needs: [sight, mobility]

- id: country-inn-night-away
  name: {en: A night away at a small inn, es: Una noche en un hotel con encanto}
  about:
    en: "A room for two within an easy drive, with the date left open."
    es: "Una habitación para dos a poca distancia, con fecha abierta."
  search: {en: boutique hotel stay gift voucher, es: escapada hotel con encanto bono regalo}
  interests: [travel]
  suits: [romantic, wedding, has everything, retirement, senior, anyone]
  ages: [21, 90]
  price: [150, 290]
  involves: [outings, vouchers]
  form: experience
  icon: hotel
  role: outing
  appeal: delight
  kinds: [for two, luxury]

- id: fill-in-love-book
  name: {en: Fill-in book of what you love about them, es: Libro para completar con lo que amas}
  about:
    en: "Fifty prompts to finish in your own handwriting, silly and serious."
    es: "Cincuenta frases para terminar de tu puño y letra, en broma y en serio."
  search: {en: what i love about you fill in book, es: libro para rellenar lo que me gusta de ti}
  suits: [romantic]
  ages: [17, 99]
  price: [7, 12]
  involves: [books]
  icon: book-heart
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: scratch-off-date-cards
  name: {en: Scratch-off date ideas, es: Citas sorpresa para rascar}
  about:
    en: "Neither of you knows the plan until the foil comes off."
    es: "Ninguno de los dos sabe el plan hasta rascar la tarjeta."
  search: {en: scratch off date night cards, es: tarjetas citas para rascar parejas}
  suits: [romantic, wedding]
  ages: [18, 70]
  price: [14, 26]
  icon: heart
  role: play
  kinds: [for two]
  needs: [sight]

- id: map-of-where-you-met
  name: {en: Framed map of where you met, es: Mapa enmarcado de su primer encuentro}
  about:
    en: "The streets around one meaningful corner, with the date underneath."
    es: "Las calles que rodean una esquina especial, con la fecha debajo."
  search: {en: custom where we met map print framed, es: mapa personalizado donde nos conocimos}
  suits: [romantic, wedding]
  ages: [18, 99]
  price: [32, 60]
  involves: [decor]
  icon: map-pin
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: illustrated-portrait-by-email
  name: {en: Illustrated portrait from a photo, es: Retrato ilustrado a partir de una foto}
  about:
    en: "An illustrator draws the couple or family and sends a file to print, usually within days."
    es: "Un ilustrador dibuja a la pareja o familia y envía el archivo, normalmente en pocos días."
  search: {en: custom couple family portrait digital file, es: retrato ilustrado personalizado digital}
  suits: [romantic, has everything, wedding, new parent]
  ages: [16, 99]
  price: [18, 36]
  form: digital
  icon: image
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: heat-and-eat-meal-credit
  name: {en: A few dinners delivered, es: Unas cenas a domicilio}
  about:
    en: "Credit for ready meals, for weeks when cooking is one job too many."
    es: "Saldo para comidas preparadas, para semanas en que cocinar es demasiado."
  search: {en: meal delivery e-gift card, es: tarjeta regalo comida a domicilio}
  suits: [new parent, get well, new home]
  ages: [18, 99]
  price: [40, 80]
  involves: [food, vouchers]
  form: digital
  icon: soup
  role: treat
  kinds: [practical, consumable]

- id: professional-home-clean
  name: {en: A professional house clean, es: Una limpieza profesional de la casa}
  about:
    en: "Three hours of someone else doing the floors; best offered between close friends."
    es: "Tres horas en que otra persona se ocupa del suelo; mejor si hay confianza."
  search: {en: house cleaning gift certificate, es: bono regalo limpieza hogar}
  suits: [new parent, get well, new home]
  ages: [23, 99]
  price: [100, 200]
  involves: [vouchers]
  form: experience
  icon: brush-cleaning
  role: fix
  kinds: [practical]

- id: family-portrait-session
  name: {en: Family photo session, es: Sesión de fotos familiar}
  about:
    en: "An hour with a photographer, so that for once everyone is in the picture."
    es: "Una hora con un fotógrafo para que, por una vez, salgan todos."
  search: {en: family photo session gift certificate, es: sesión de fotos familiar regalo}
  suits: [new parent, senior, has everything]
  ages: [22, 99]
  price: [150, 300]
  involves: [outings]
  form: experience
  icon: camera
  role: keepsake
  kinds: [personal]
  needs: [sight]

- id: graduate-carry-on-case
  name: {en: Carry-on suitcase built to last, es: Maleta de cabina duradera}
  about:
    en: "Quiet wheels and a long warranty for the interviews, moves and trips ahead."
    es: "Ruedas silenciosas y larga garantía para las entrevistas, mudanzas y viajes que vienen."
  search: {en: hardside carry on suitcase, es: maleta de cabina rígida}
  interests: [travel]
  suits: [graduation, retirement, wedding]
  ages: [17, 80]
  price: [140, 260]
  icon: luggage
  role: upgrade
  kinds: [practical, luxury]

- id: engraved-coordinates-keyring
  name: {en: Keyring engraved with coordinates, es: Llavero con coordenadas grabadas}
  about:
    en: "The latitude and longitude of home, or another place that matters."
    es: "La latitud y la longitud de casa, o de otro lugar importante."
  search: {en: custom coordinates keychain steel, es: llavero coordenadas grabado acero}
  suits: [graduation, new home, romantic, teen, anyone]
  ages: [14, 99]
  price: [10, 19]
  icon: key
  role: keepsake
  kinds: [personal]

- id: slim-pocket-power-bank
  name: {en: Slim power bank, es: Batería externa delgada}
  about:
    en: "A full phone charge or two, in something that fits a coat pocket."
    es: "Una o dos cargas de teléfono en algo que cabe en el bolsillo."
  search: {en: slim usb c power bank 10000, es: batería externa delgada usb c}
  suits: [teen, colleague, anyone, graduation]
  ages: [12, 80]
  price: [18, 32]
  involves: [electronics]
  icon: battery-charging
  role: fix
  appeal: dull
  kinds: [practical]

- id: table-conversation-cards
  name: {en: Conversation cards for the table, es: Cartas de conversación para la sobremesa}
  about:
    en: "Questions that get new stories out of people who have known each other for years."
    es: "Preguntas que sacan historias nuevas a quienes se conocen desde hace años."
  search: {en: conversation starter cards dinner, es: cartas de conversación preguntas}
  suits: [host, has everything, anyone, senior]
  ages: [16, 99]
  price: [12, 22]
  icon: messages-square
  role: play
  needs: [sight]

- id: folding-garden-recliner
  name: {en: Reclining outdoor chair, es: Tumbona reclinable}
  about:
    en: "It tips back to take the weight off, for afternoons with nothing scheduled."
    es: "Se reclina hasta quitar todo el peso, para tardes sin agenda."
  search: {en: zero gravity recliner chair, es: tumbona gravedad cero}
  suits: [retirement, senior]
  ages: [35, 90]
  price: [55, 100]
  icon: armchair
  role: comfort
  needs: [space]

- id: letterbox-flowers
  name: {en: Flowers through the letterbox, es: Flores por correo}
  about:
    en: "Fresh stems in bud, which open over the week after they arrive."
    es: "Tallos frescos en capullo, que se abren durante la semana."
  search: {en: letterbox flowers delivery, es: flores a domicilio}
  interests: [flowers]
  suits: [get well, senior, host]
  ages: [16, 99]
  price: [25, 45]
  involves: [plants, scent]
  icon: flower-2
  role: treat
  kinds: [consumable]

- id: instant-print-mini-camera
  name: {en: Instant camera with a pack of film, es: Cámara instantánea con carrete}
  about:
    en: "Pictures to hand to friends on the spot."
    es: "Fotos para dar a los amigos en el momento."
  search: {en: instax mini camera with film, es: cámara instax mini con película}
  interests: [photography]
  suits: [teen]
  ages: [10, 99]
  price: [75, 105]
  involves: [electronics]
  icon: camera
  role: gear
  needs: [sight]

- id: color-changing-light-strip
  name: {en: Color-changing light strip, es: Tira de luces de colores}
  about:
    en: "It makes a bedroom their own, in whatever color suits the day."
    es: "Hace suyo el cuarto, del color que pida el día."
  search: {en: led strip lights bedroom, es: tira led habitación}
  suits: [teen]
  ages: [11, 19]
  price: [12, 24]
  involves: [electronics, decor]
  icon: lightbulb
  role: display
  needs: [sight]

- id: exploding-kittens
  name: {en: Exploding Kittens, es: "Exploding Kittens, el juego de cartas"}
  about:
    en: "Two minutes to learn, and loud with any group of friends."
    es: "Se aprende en dos minutos y anima a cualquier grupo de amigos."
  search: {en: exploding kittens card game, es: exploding kittens juego de cartas}
  interests: [card games]
  suits: [teen]
  ages: [8, 99]
  price: [15, 23]
  icon: bomb
  role: play
  kinds: [funny]
  needs: [sight]

- id: wooden-calendar-puzzle
  name: {en: Calendar puzzle for the desk, es: Calendario rompecabezas de escritorio}
  about:
    en: "A new two-minute puzzle for each day of the year."
    es: "Un rompecabezas de dos minutos para cada día del año."
  search: {en: wooden daily calendar puzzle, es: calendario puzzle madera diario}
  interests: [puzzles]
  suits: [colleague, has everything]
  ages: [12, 99]
  price: [10, 20]
  icon: calendar
  role: play
  needs: [sight]

- id: stonewashed-linen-tablecloth
  name: {en: Stonewashed linen tablecloth, es: Mantel de lino lavado}
  about:
    en: "For decades of dinners, and it needs no ironing."
    es: "Para décadas de cenas, y no hace falta plancharlo."
  search: {en: stonewashed linen tablecloth, es: mantel lino lavado}
  interests: [home decor]
  suits: [wedding, new home]
  ages: [18, 99]
  price: [60, 110]
  involves: [decor]
  icon: utensils
  role: upgrade
  kinds: [luxury]

- id: hand-blown-water-carafe-set
  name: {en: Hand-blown carafe and glasses, es: Jarra y vasos de vidrio soplado}
  about:
    en: "A set for their table that no department store has."
    es: "Un juego para su mesa que no tiene ningún gran almacén."
  search: {en: hand blown glass carafe and glasses set, es: jarra y vasos vidrio soplado}
  suits: [wedding, new home]
  ages: [18, 99]
  price: [50, 90]
  involves: [kitchen]
  icon: glass-water
  role: upgrade
  kinds: [handmade, luxury]

- id: fitted-picnic-hamper
  name: {en: Fitted wicker picnic hamper, es: Cesta de pícnic de mimbre equipada}
  about:
    en: "Plates, cutlery and a blanket, packed for the first fine day."
    es: "Platos, cubiertos y manta, listos para el primer día de sol."
  search: {en: wicker picnic basket set, es: cesta picnic mimbre completa}
  suits: [wedding, retirement]
  ages: [18, 99]
  price: [65, 115]
  icon: shopping-basket
  role: gear
  kinds: [for two, luxury]
