- id: cork-yoga-blocks
  name: {en: Pair of cork blocks, es: Par de bloques de corcho}
  about:
    en: "Firm, grippy support that brings the floor closer."
    es: "Un apoyo firme que no resbala y acerca el suelo."
  search: {en: cork yoga blocks 2 pack, es: bloques yoga corcho}
  interests: [yoga]
  ages: [12, 99]
  price: [17, 27]
  involves: [exercise]
  icon: cuboid
  role: gear
  level: basic
  needs: [mobility]

- id: lavender-savasana-pillow
  name: {en: Weighted lavender eye pillow, es: Saquito de lavanda para los ojos}
  about:
    en: "A little weight and darkness for the final relaxation."
    es: "Un poco de peso y oscuridad para la relajación final."
  search: {en: lavender eye pillow yoga, es: saquito ojos lavanda yoga}
  interests: [yoga, meditation, sleep]
  ages: [12, 99]
  price: [12, 22]
  involves: [scent]
  icon: eye-closed
  role: comfort
  kinds: [cosy]

- id: yoga-sequence-deck
  name: {en: Deck of poses for home practice, es: Baraja de posturas para practicar en casa}
  about:
    en: "Lay out a few cards and follow the sequence without a screen."
    es: "Se eligen unas cartas y se sigue la secuencia sin pantallas."
  search: {en: yoga sequencing deck cards, es: cartas posturas de yoga}
  interests: [yoga]
  ages: [14, 99]
  price: [14, 24]
  involves: [exercise]
  icon: layers
  role: learn
  level: basic
  needs: [sight, mobility]

- id: restorative-yoga-bolster
  name: {en: Restorative bolster, es: Cojín para yoga restaurativo}
  about:
    en: "Holds the body in long, effortless stretches."
    es: "Sostiene el cuerpo en estiramientos largos y sin esfuerzo."
  search: {en: yoga bolster cotton, es: bolster yoga algodón}
  interests: [yoga, meditation]
  ages: [16, 99]
  price: [38, 65]
  involves: [exercise]
  icon: cylinder
  role: gear
  level: expert

- id: aerial-yoga-session
  name: {en: Aerial yoga session, es: Sesión de yoga aéreo}
  about:
    en: "Familiar poses, tried from a fabric hammock."
    es: "Las posturas de siempre, desde un columpio de tela."
  search: {en: aerial yoga class voucher, es: clase de yoga aéreo regalo}
  interests: [yoga]
  ages: [14, 65]
  price: [25, 42]
  involves: [outings, exercise]
  form: experience
  icon: person-standing
  role: outing
  appeal: delight
  needs: [mobility]

- id: natural-rubber-yoga-mat
  name: {en: Natural rubber mat with alignment lines, es: Esterilla de caucho con líneas guía}
  about:
    en: "Stays grippy under sweaty hands and shows where the feet go."
    es: "No resbala con el sudor e indica dónde van los pies."
  search: {en: natural rubber yoga mat alignment, es: esterilla yoga caucho natural alineación}
  interests: [yoga]
  ages: [14, 99]
  price: [70, 130]
  involves: [exercise]
  icon: rectangle-vertical
  role: upgrade
  level: expert
  needs: [mobility]

- id: animal-pose-cards
  name: {en: Animal pose cards for children, es: Cartas de posturas de animales}
  about:
    en: "Roar like a lion, balance like a flamingo and wind down for bed."
    es: "Rugir como un león, pararse como un flamenco y calmarse antes de dormir."
  search: {en: kids yoga cards, es: cartas yoga niños}
  interests: [yoga, meditation]
  ages: [3, 9]
  price: [11, 19]
  involves: [toys, exercise]
  icon: turtle
  role: play
  kinds: [educational]
  needs: [sight, mobility]

- id: child-size-yoga-mat
  name: {en: Child-size yoga mat with printed poses, es: Esterilla infantil con posturas dibujadas}
  about:
    en: "A mat of their own to unroll beside a grown-up, with shapes to copy."
    es: "Una esterilla propia para practicar junto a un adulto, con figuras que imitar."
  search: {en: kids yoga mat with poses, es: esterilla yoga infantil con posturas}
  interests: [yoga]
  ages: [3, 10]
  price: [20, 34]
  involves: [exercise]
  icon: rectangle-vertical
  role: gear
  needs: [mobility]

- id: yoga-spinner-game
  name: {en: Spin-and-pose yoga game, es: Juego de yoga con ruleta}
  about:
    en: "Hold the pose for ten seconds to win the card, alone or in pairs."
    es: "Quien aguanta la postura diez segundos, a solas o en pareja, gana la carta."
  search: {en: yoga spinner game, es: juego de mesa yoga niños}
  interests: [yoga]
  ages: [5, 11]
  price: [13, 22]
  involves: [toys, exercise]
  icon: loader-pinwheel
  role: play
  needs: [sight, mobility]

- id: japanese-incense-holder
  name: {en: Japanese incense with a holder, es: Incienso japonés con soporte}
  about:
    en: "Low-smoke sandalwood sticks that burn for about one sitting."
    es: "Varitas de sándalo de poco humo que duran lo que una meditación."
  search: {en: japanese incense gift set holder, es: incienso japonés con incensario}
  interests: [meditation, yoga]
  ages: [18, 99]
  price: [15, 26]
  involves: [scent]
  icon: wind
  role: supply
  level: expert
  kinds: [consumable]

- id: miracle-of-mindfulness
  name: {en: The Miracle of Mindfulness, es: El milagro de mindfulness}
  about:
    en: "Thich Nhat Hanh's short classic on paying attention, even to the dishes."
    es: "El breve clásico de Thich Nhat Hanh sobre estar presente, hasta al lavar los platos."
  search: {en: miracle of mindfulness thich nhat hanh, es: el milagro de mindfulness thich nhat hanh}
  interests: [meditation]
  ages: [15, 99]
  price: [10, 18]
  involves: [books]
  icon: book-heart
  role: read
  level: basic
  needs: [sight]

- id: fifteen-minute-sandglass
  name: {en: Fifteen-minute sandglass, es: Reloj de arena de quince minutos}
  about:
    en: "Times a sitting in silence, with the phone in another room."
    es: "Mide la práctica en silencio, con el teléfono en otra habitación."
  search: {en: 15 minute hourglass sand timer, es: reloj de arena 15 minutos}
  interests: [meditation]
  ages: [12, 99]
  price: [13, 24]
  involves: [decor]
  icon: hourglass
  role: gear
  needs: [sight]

- id: hammered-singing-bowl
  name: {en: Hand-hammered singing bowl, es: Cuenco tibetano martillado}
  about:
    en: "One long, fading note to begin and end a practice."
    es: "Una nota larga que se apaga poco a poco, para abrir y cerrar la práctica."
  search: {en: hand hammered tibetan singing bowl, es: cuenco tibetano hecho a mano}
  interests: [meditation, yoga]
  ages: [12, 99]
  price: [30, 55]
  involves: [decor, noise]
  icon: bell
  role: gear
  appeal: delight
  kinds: [handmade]
  needs: [hearing]

- id: sound-bath-evening
  name: {en: Evening sound bath, es: Baño de sonido}
  about:
    en: "An hour lying under a blanket while gongs and bowls play."
    es: "Una hora bajo una manta mientras suenan gongs y cuencos."
  search: {en: sound bath session voucher, es: baño de sonido gong regalo}
  interests: [meditation, yoga, self-care]
  ages: [16, 99]
  price: [28, 50]
  involves: [outings]
  form: experience
  icon: audio-waveform
  role: outing
  appeal: delight
  needs: [hearing]

- id: zafu-zabuton-set
  name: {en: Buckwheat cushion and floor mat, es: Zafu de trigo sarraceno con colchoneta}
  about:
    en: "Lifts the hips and pads the ankles for longer sittings."
    es: "Eleva la cadera y protege los tobillos en sesiones largas."
  search: {en: zafu zabuton meditation cushion set, es: zafu y zabuton meditación}
  interests: [meditation, yoga]
  ages: [16, 99]
  price: [70, 120]
  icon: circle-dot
  role: upgrade
  level: expert

- id: guided-meditation-year
  name: {en: A year of guided meditations, es: Un año de meditaciones guiadas}
  about:
    en: "An app with short daily sessions and courses on stress and sleep."
    es: "Una aplicación con sesiones diarias y cursos sobre estrés y sueño."
  search: {en: headspace gift subscription, es: suscripción regalo app meditación}
  interests: [meditation, sleep]
  ages: [16, 99]
  price: [55, 75]
  involves: [subscriptions, screens]
  form: digital
  icon: headphones
  role: join
  level: basic
  needs: [hearing]

- id: eucalyptus-shower-steamers
  name: {en: Eucalyptus shower steamers, es: Pastillas aromáticas de ducha}
  about:
    en: "A few minutes of steam room for someone with no time for a bath."
    es: "Unos minutos de baño turco para quien no tiene tiempo de bañera."
  search: {en: eucalyptus shower steamers, es: pastillas de ducha aromaterapia eucalipto}
  interests: [self-care]
  ages: [14, 99]
  price: [12, 22]
  involves: [scent, cosmetics]
  icon: shower-head
  role: treat
  kinds: [consumable]

- id: microwavable-shoulder-wrap
  name: {en: Microwavable shoulder wrap, es: Saco térmico para hombros}
  about:
    en: "Warm, gentle weight for the end of a day at a desk."
    es: "Calor y un peso suave para el final de un día de escritorio."
  search: {en: microwavable neck shoulder wrap unscented, es: saco térmico semillas cervical}
  interests: [self-care, sleep]
  suits: [get well]
  ages: [14, 99]
  price: [17, 27]
  icon: heater
  role: comfort
  kinds: [cosy]

- id: mineral-bath-soak-trio
  name: {en: Trio of mineral bath soaks, es: Trío de sales de baño minerales}
  about:
    en: "Jars of salts and petals for three very long baths, or a dozen short ones."
    es: "Sales y pétalos para tres baños muy largos o una docena de cortos."
  search: {en: bath salts gift set, es: set sales de baño regalo}
  interests: [self-care]
  ages: [14, 99]
  price: [15, 27]
  involves: [scent, cosmetics]
  icon: bubbles
  role: treat
  kinds: [consumable]

- id: bamboo-bath-tray
  name: {en: Bamboo bath tray, es: Bandeja de bambú para la bañera}
  about:
    en: "Holds a book and a cup safely above the water."
    es: "Sostiene un libro y una taza por encima del agua."
  search: {en: bamboo bathtub caddy tray, es: bandeja bañera bambú}
  interests: [self-care]
  ages: [18, 99]
  price: [28, 48]
  icon: bath
  role: comfort
  kinds: [cosy]

- id: shiatsu-neck-massager
  name: {en: Heated shiatsu neck massager, es: Masajeador cervical con calor}
  about:
    en: "Kneads knotted shoulders on the sofa."
    es: "Amasa los hombros cargados sin salir del sofá."
  search: {en: shiatsu neck massager with heat, es: masajeador cervical shiatsu calor}
  interests: [self-care]
  suits: [anyone]
  ages: [18, 99]
  price: [36, 62]
  involves: [electronics]
  icon: hand-heart
  role: comfort

- id: waffle-cotton-robe
  name: {en: Waffle cotton robe, es: Bata de algodón de nido de abeja}
  about:
    en: "The light, absorbent kind that people wish they could take from hotels."
    es: "Ligera y absorbente, como las que apetece llevarse del hotel."
  search: {en: cotton waffle robe, es: albornoz nido de abeja algodón}
  interests: [self-care, sleep]
  suits: [anyone]
  ages: [16, 99]
  price: [55, 100]
  involves: [clothing]
  icon: shirt
  role: comfort
  kinds: [cosy]

- id: thermal-baths-and-massage
  name: {en: Thermal baths and a massage, es: Circuito termal con masaje}
  about:
    en: "Hot pools, steam and an hour with nothing to decide."
    es: "Piscinas calientes, vapor y una hora sin nada que decidir."
  search: {en: spa day massage gift voucher, es: circuito spa con masaje regalo}
  interests: [self-care]
  suits: [new parent]
  ages: [18, 99]
  price: [85, 155]
  involves: [outings]
  form: experience
  icon: waves-ladder
  role: outing
  level: expert
  appeal: delight
  kinds: [luxury]

- id: korean-sheet-mask-library
  name: {en: A dozen Korean sheet masks, es: Una docena de mascarillas coreanas}
  about:
    en: "A different one for every Sunday evening for three months."
    es: "Una distinta para cada domingo durante tres meses."
  search: {en: korean sheet mask set, es: pack mascarillas coreanas}
  interests: [skincare, self-care]
  ages: [13, 99]
  price: [13, 24]
  involves: [cosmetics, scent]
  icon: smile
  role: treat
  kinds: [consumable]

- id: steel-gua-sha-ice-roller
  name: {en: Gua sha stone and ice roller, es: Piedra gua sha y rodillo de hielo}
  about:
    en: "A cool, slow face massage for puffy mornings."
    es: "Un masaje facial fresco y lento para las mañanas de ojos hinchados."
  search: {en: gua sha ice roller set, es: set gua sha rodillo de hielo}
  interests: [skincare, self-care]
  ages: [14, 99]
  price: [13, 24]
  involves: [cosmetics]
  icon: snowflake
  role: gear

- id: overnight-lip-mask
  name: {en: Overnight lip mask, es: Mascarilla labial de noche}
  about:
    en: "A small pot that lasts months and sees lips through winter."
    es: "Un tarrito que dura meses y cuida los labios todo el invierno."
  search: {en: laneige lip sleeping mask, es: laneige mascarilla labial noche}
  interests: [skincare, makeup]
  ages: [13, 99]
  price: [18, 25]
  involves: [cosmetics, scent]
  icon: moon
  role: treat
  kinds: [consumable]

- id: mini-skincare-fridge
  name: {en: Mini fridge for creams and masks, es: Mininevera para cosméticos}
  about:
    en: "Keeps eye cream and masks cold on the dresser."
    es: "Mantiene fríos el contorno de ojos y las mascarillas en el tocador."
  search: {en: mini skincare fridge, es: mini nevera cosméticos}
  interests: [skincare, makeup]
  ages: [12, 45]
  price: [32, 52]
  involves: [electronics, cosmetics]
  icon: refrigerator
  role: gear
  kinds: [quirky]

- id: fragrance-free-barrier-set
  name: {en: Fragrance-free hydration set, es: Set hidratante sin perfume}
  about:
    en: "A gentle cleanser, serum and cream that fit into most routines."
    es: "Limpiador, sérum y crema suaves que encajan en casi cualquier rutina."
  search: {en: fragrance free hydrating skincare set, es: set cuidado facial hidratante sin perfume}
  interests: [skincare]
  ages: [16, 99]
  price: [32, 58]
  involves: [cosmetics]
  icon: droplet
  role: supply
  kinds: [consumable]

- id: esthetician-facial
  name: {en: Facial with an esthetician, es: Tratamiento facial con esteticista}
  about:
    en: "An hour of care chosen for their skin, with advice to take home."
    es: "Una hora de cuidados a la medida de su piel, con consejos para casa."
  search: {en: facial treatment gift voucher, es: tratamiento facial bono regalo}
  interests: [skincare, self-care]
  ages: [18, 99]
  price: [70, 125]
  involves: [outings, cosmetics]
  form: experience
  icon: sparkles
  role: treat
  level: expert
  appeal: delight
  kinds: [luxury]

- id: lay-flat-makeup-bag
  name: {en: Lay-flat makeup bag, es: Neceser de apertura plana}
  about:
    en: "Opens wide so that everything shows and nothing needs digging out."
    es: "Se abre del todo para verlo todo sin rebuscar."
  search: {en: lay flat makeup bag, es: neceser maquillaje apertura plana}
  interests: [makeup, travel, skincare]
  ages: [12, 99]
  price: [14, 26]
  involves: [cosmetics]
  icon: handbag
  role: fix
  kinds: [practical]

- id: tinted-lip-oil-set
  name: {en: Tinted lip oils, es: Aceites labiales con color}
  about:
    en: "Sheer, glossy shades that need no color matching."
    es: "Tonos translúcidos y brillantes con los que no hace falta acertar el color."
  search: {en: tinted lip oil set, es: set aceites labiales con color}
  interests: [makeup]
  ages: [12, 99]
  price: [15, 27]
  involves: [cosmetics, scent]
  icon: pipette
  role: supply
  kinds: [consumable]

- id: nail-art-stamping-kit
  name: {en: Nail art stamping kit, es: Kit de estampado de uñas}
  about:
    en: "Etched plates transfer fine patterns with no steady hand required."
    es: "Placas grabadas que pasan dibujos finos sin necesidad de buen pulso."
  search: {en: nail stamping kit, es: kit estampado uñas}
  interests: [makeup]
  ages: [11, 55]
  price: [13, 24]
  involves: [cosmetics, mess]
  icon: stamp
  role: project
  needs: [sight, hands]

- id: soft-brush-set-roll
  name: {en: Makeup brushes in a roll, es: Brochas de maquillaje con estuche}
  about:
    en: "Soft synthetic brushes for face and eyes that blend without shedding."
    es: "Brochas sintéticas para rostro y ojos que difuminan sin soltar pelo."
  search: {en: professional makeup brush set with case, es: set brochas maquillaje profesional estuche}
  interests: [makeup]
  ages: [13, 99]
  price: [28, 52]
  involves: [cosmetics]
  icon: brush
  role: gear
  level: basic

- id: daylight-vanity-mirror
  name: {en: Daylight vanity mirror, es: Espejo de tocador con luz natural}
  about:
    en: "Shows colors as they will look outside."
    es: "Muestra los colores como se verán en la calle."
  search: {en: lighted vanity makeup mirror, es: espejo maquillaje luz led}
  interests: [makeup, skincare]
  ages: [12, 99]
  price: [32, 60]
  involves: [electronics, cosmetics]
  icon: mirror-round
  role: gear
  needs: [sight]

- id: personal-color-analysis
  name: {en: Personal color analysis, es: Análisis de color personal}
  about:
    en: "A consultant finds the shades that suit them best, for makeup and clothes."
    es: "Una asesora encuentra los tonos que más le favorecen, en maquillaje y ropa."
  search: {en: personal color analysis gift voucher, es: análisis de colorimetría regalo}
  interests: [makeup, fashion]
  ages: [16, 99]
  price: [85, 160]
  involves: [outings]
  form: experience
  icon: swatch-book
  role: learn
  level: expert
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: peel-off-nail-colors
  name: {en: Peel-off nail colors for children, es: Esmaltes infantiles que se despegan}
  about:
    en: "Water-based polish and stickers that come off with no remover."
    es: "Esmaltes al agua y pegatinas que se quitan sin quitaesmalte."
  search: {en: kids peel off nail polish set, es: esmalte uñas infantil al agua set}
  interests: [makeup, dress-up]
  ages: [4, 11]
  price: [12, 22]
  involves: [cosmetics, toys, mess]
  icon: palette
  role: play

- id: pretend-wooden-vanity-kit
  name: {en: Wooden pretend makeup kit, es: Neceser de maquillaje de madera}
  about:
    en: "A lipstick, compact and brush for copying the grown-ups, with nothing to wash off."
    es: "Labial, polvera y brocha para imitar a los mayores, sin nada que limpiar."
  search: {en: wooden pretend makeup set, es: set maquillaje juguete madera}
  interests: [makeup, dress-up]
  ages: [3, 7]
  price: [15, 26]
  involves: [toys]
  icon: mirror-round
  role: play

- id: refillable-travel-atomizer
  name: {en: Refillable pocket atomizer, es: Perfumero recargable de bolsillo}
  about:
    en: "Fills from the big bottle and carries a favorite scent anywhere."
    es: "Se llena desde el frasco grande y lleva su perfume a cualquier parte."
  search: {en: refillable perfume atomizer travalo, es: atomizador perfume recargable}
  interests: [perfume, travel]
  ages: [14, 99]
  price: [12, 22]
  involves: [scent]
  icon: spray-can
  role: fix
  kinds: [practical]

- id: solid-perfume-tin
  name: {en: Solid perfume in a tin, es: Perfume sólido en lata}
  about:
    en: "A soft, close scent that can't spill in a bag."
    es: "Un aroma suave y cercano que no se derrama en el bolso."
  search: {en: solid perfume tin, es: perfume sólido lata}
  interests: [perfume]
  ages: [14, 99]
  price: [14, 26]
  involves: [scent, cosmetics]
  icon: flower
  role: treat
  kinds: [consumable]

- id: diary-of-a-nose-ellena
  name: {en: Jean-Claude Ellena on making perfume, es: Jean-Claude Ellena y el oficio de perfumista}
  about:
    en: "The Diary of a Nose follows a year in the work of a great perfumer."
    es: "Un gran perfumista cuenta cómo nace una fragancia."
  search: {en: diary of a nose ellena, es: jean-claude ellena libro perfume}
  interests: [perfume]
  ages: [16, 99]
  price: [15, 26]
  involves: [books, scent]
  icon: book-text
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: niche-fragrance-discovery-set
  name: {en: Niche fragrance discovery set, es: Set de descubrimiento de perfumería de autor}
  about:
    en: "Sample vials to live with for a while, instead of guessing at a bottle."
    es: "Muestras para probar con calma, en vez de arriesgar con un frasco."
  search: {en: niche perfume discovery set, es: set muestras perfumes nicho}
  interests: [perfume]
  ages: [16, 99]
  price: [28, 52]
  involves: [scent, cosmetics]
  icon: test-tubes
  role: supply
  level: expert
  appeal: delight
  kinds: [consumable]

- id: marble-perfume-tray
  name: {en: Marble tray for perfume bottles, es: Bandeja de mármol para perfumes}
  about:
    en: "Turns a crowd of bottles into a display."
    es: "Convierte un montón de frascos en una colección a la vista."
  search: {en: marble vanity perfume tray, es: bandeja mármol perfumes tocador}
  interests: [perfume, makeup, home decor]
  ages: [16, 99]
  price: [25, 44]
  involves: [decor]
  icon: gem
  role: display

- id: blend-your-own-perfume
  name: {en: Blend-your-own perfume workshop, es: Taller para crear su propio perfume}
  about:
    en: "Build a scent note by note with a perfumer and leave with the bottle."
    es: "Componer un aroma nota a nota con un perfumista y llevarse el frasco."
  search: {en: perfume making workshop voucher, es: taller crear tu perfume regalo}
  interests: [perfume]
  ages: [16, 99]
  price: [70, 130]
  involves: [scent, outings, cosmetics]
  form: experience
  icon: flask-round
  role: learn
  level: expert
  appeal: delight
  kinds: [personal]

- id: beard-oil-sandalwood-comb
  name: {en: Beard oil and sandalwood comb, es: Aceite de barba y peine de sándalo}
  about:
    en: "Softens a beard and stops the itch, in a minute a day."
    es: "Suavizan la barba y calman el picor con un minuto al día."
  search: {en: beard oil and sandalwood comb set, es: aceite barba y peine sándalo}
  interests: [grooming]
  ages: [18, 99]
  price: [15, 27]
  involves: [cosmetics, scent]
  gender: male
  icon: droplet
  role: supply
  kinds: [consumable]

- id: japanese-nail-clipper-set
  name: {en: Japanese steel nail clippers, es: Cortaúñas de acero japonés}
  about:
    en: "So sharp and precise that all other clippers get thrown out."
    es: "Tan afilado y preciso que los demás acaban en la basura."
  search: {en: japanese nail clipper seki, es: cortaúñas japonés acero}
  interests: [grooming]
  suits: [has everything]
  ages: [16, 99]
  price: [14, 26]
  involves: [blades]
  icon: scissors
  role: upgrade
  level: expert
  appeal: delight
  kinds: [practical]
  needs: [hands]

- id: scalp-brush-hair-oil
  name: {en: Scalp massage brush and hair oil, es: Cepillo de masaje y aceite capilar}
  about:
    en: "The best part of a salon wash, at home."
    es: "Lo mejor del lavado de peluquería, en casa."
  search: {en: scalp massager hair oil set, es: masajeador cuero cabelludo aceite capilar}
  interests: [grooming, self-care]
  ages: [14, 99]
  price: [14, 25]
  involves: [cosmetics, scent]
  icon: bubbles
  role: treat
  kinds: [consumable]

- id: safety-razor-shave-set
  name: {en: 'Safety razor, brush and soap', es: 'Maquinilla clásica, brocha y jabón'}
  about:
    en: "Makes a ritual of a chore, with blades that cost pennies."
    es: "Hace del afeitado un ritual, con hojas que cuestan centavos."
  search: {en: safety razor shaving kit brush soap, es: set afeitado clásico maquinilla brocha}
  interests: [grooming]
  ages: [18, 99]
  price: [38, 68]
  involves: [blades, cosmetics, scent]
  icon: brush
  role: upgrade
  needs: [hands]

- id: hot-towel-barber-shave
  name: {en: Hot towel shave at a barber's, es: Afeitado con toalla caliente en barbería}
  about:
    en: "Steam, lather and a straight razor in expert hands."
    es: "Vapor, espuma y navaja en manos expertas."
  search: {en: hot towel shave gift voucher, es: afeitado tradicional barbería regalo}
  interests: [grooming]
  ages: [18, 99]
  price: [35, 60]
  involves: [outings, cosmetics, scent]
  form: experience
  gender: male
  icon: armchair
  role: treat
  appeal: delight

- id: full-grain-dopp-kit
  name: {en: Full-grain leather wash bag, es: Neceser de cuero de plena flor}
  about:
    en: "Lined against leaks, and better looking after every trip."
    es: "Forrado contra derrames y más bonito con cada viaje."
  search: {en: full grain leather dopp kit, es: neceser cuero plena flor}
  interests: [grooming, travel]
  ages: [18, 99]
  price: [55, 100]
  involves: [leather]
  icon: briefcase
  role: upgrade
  kinds: [luxury]

- id: contoured-blackout-mask
  name: {en: Contoured blackout mask, es: Antifaz moldeado opaco}
  about:
    en: "Total darkness with no pressure on the eyelids."
    es: "Oscuridad total sin presionar los párpados."
  search: {en: contoured blackout sleep mask, es: antifaz 3d para dormir}
  interests: [sleep, travel]
  ages: [12, 99]
  price: [14, 26]
  icon: eye-closed
  role: comfort
  kinds: [practical]

- id: lavender-pillow-mist
  name: {en: Lavender pillow mist, es: Bruma de almohada de lavanda}
  about:
    en: "Two sprays mark the end of the day."
    es: "Dos pulverizaciones marcan el final del día."
  search: {en: lavender pillow spray, es: bruma de almohada lavanda}
  interests: [sleep, self-care]
  ages: [14, 99]
  price: [13, 25]
  involves: [scent]
  icon: spray-can
  role: treat
  kinds: [consumable]

- id: extra-long-hot-water-bottle
  name: {en: Extra-long hot water bottle, es: Bolsa de agua caliente extralarga}
  about:
    en: "Warms the whole side of a bed, or wraps around the shoulders."
    es: "Calienta todo un lado de la cama o rodea los hombros."
  search: {en: long hot water bottle with cover, es: bolsa agua caliente larga con funda}
  interests: [sleep, self-care]
  ages: [12, 99]
  price: [16, 28]
  icon: thermometer-sun
  role: comfort
  appeal: delight
  kinds: [cosy]

- id: mulberry-silk-pillowcase
  name: {en: Mulberry silk pillowcase, es: Funda de almohada de seda}
  about:
    en: "Cool against the face and gentle on hair."
    es: "Fresca para la cara y suave con el cabello."
  search: {en: mulberry silk pillowcase 22 momme, es: funda almohada seda morera}
  interests: [sleep, skincare, self-care]
  ages: [13, 99]
  price: [28, 52]
  icon: bed-single
  role: upgrade
  kinds: [luxury]

- id: sunrise-wake-up-light
  name: {en: Sunrise wake-up light, es: Despertador con luz de amanecer}
  about:
    en: "Brightens slowly, so dark mornings begin without a jolt."
    es: "Se enciende poco a poco para despertar sin sobresaltos."
  search: {en: sunrise alarm clock, es: despertador luz amanecer}
  interests: [sleep]
  ages: [12, 99]
  price: [35, 65]
  involves: [electronics]
  icon: sunrise
  role: fix
  needs: [sight]

- id: chunky-knit-weighted-blanket
  name: {en: Knitted weighted blanket, es: Manta con peso de punto grueso}
  about:
    en: "An even, calming weight in an open knit that lets heat out."
    es: "Un peso uniforme que calma, en un punto abierto que no da calor."
  search: {en: knitted weighted blanket, es: manta con peso punto grueso}
  interests: [sleep, self-care]
  ages: [16, 99]
  price: [80, 150]
  involves: [decor]
  icon: bed-double
  role: comfort
  kinds: [cosy]

- id: rider-waite-tarot-guide
  name: {en: Classic tarot deck with a guidebook, es: Tarot clásico con guía}
  about:
    en: "The Rider-Waite-Smith pictures, on which most readings are based."
    es: "Las imágenes Rider-Waite-Smith, en las que se basa casi toda lectura."
  search: {en: rider waite tarot deck with guidebook, es: tarot rider waite con guía}
  interests: [astrology]
  ages: [14, 99]
  price: [15, 26]
  icon: sparkles
  role: gear
  level: basic
  needs: [sight]

- id: brass-moon-phase-garland
  name: {en: Moon phase wall garland, es: Guirnalda de fases lunares}
  about:
    en: "Hammered metal moons that catch the evening light."
    es: "Lunas de metal martillado que recogen la luz de la tarde."
  search: {en: moon phase wall hanging, es: guirnalda fases lunares pared}
  interests: [astrology, home decor]
  ages: [12, 99]
  price: [13, 24]
  involves: [decor]
  icon: moon-star
  role: display
  needs: [sight]

- id: zodiac-crystal-set
  name: {en: Crystals chosen for their sign, es: Minerales elegidos para su signo}
  about:
    en: "A boxed handful of stones, with a card on the lore of each."
    es: "Un puñado de piedras en estuche, con la tradición de cada una."
  search: {en: zodiac crystal set, es: set minerales signo zodiaco}
  interests: [astrology]
  ages: [12, 99]
  price: [14, 26]
  involves: [decor]
  icon: gem
  role: display
  kinds: [personal]

- id: constellation-pendant
  name: {en: Pendant of their constellation, es: Colgante con su constelación}
  about:
    en: "Their sign picked out in tiny stones on silver."
    es: "Su signo dibujado con piedras diminutas sobre plata."
  search: {en: sterling silver zodiac constellation necklace, es: collar constelación zodiaco plata}
  interests: [astrology, jewelry]
  ages: [12, 99]
  price: [28, 52]
  involves: [jewelry]
  gender: female
  icon: star
  role: wear
  kinds: [personal]

- id: personal-birth-chart-book
  name: {en: Book of their own birth chart, es: Libro de su carta astral}
  about:
    en: "Printed to order from the date, hour and place of birth."
    es: "Impreso por encargo a partir de su fecha, hora y lugar de nacimiento."
  search: {en: personalized birth chart book, es: libro carta astral personalizada}
  interests: [astrology]
  ages: [16, 99]
  price: [42, 72]
  involves: [books]
  icon: orbit
  role: read
  level: expert
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: live-astrologer-reading
  name: {en: Video reading with an astrologer, es: Lectura en línea con un astrólogo}
  about:
    en: "An hour on their chart and the year ahead, with time for questions."
    es: "Una hora sobre su carta y el año que viene, con tiempo para preguntas."
  search: {en: birth chart reading gift voucher, es: lectura carta astral regalo}
  interests: [astrology]
  ages: [18, 99]
  price: [60, 120]
  involves: [screens]
  form: digital
  icon: sun-moon
  role: outing
  level: expert
  kinds: [personal]

- id: olive-wood-holding-cross
  name: {en: Olive wood holding cross, es: Cruz de mano de madera de olivo}
  about:
    en: "Carved smooth to fit the palm during prayer."
    es: "Tallada para ajustarse a la palma durante la oración."
  search: {en: olive wood holding cross, es: cruz de mano madera de olivo}
  interests: [faith]
  ages: [8, 99]
  price: [11, 20]
  icon: church
  role: comfort
  kinds: [handmade]

- id: guided-prayer-journal
  name: {en: Guided prayer journal, es: Diario de oración guiado}
  about:
    en: "Room for thanks, requests and, later, the answers."
    es: "Con espacio para gracias, peticiones y, más tarde, respuestas."
  search: {en: guided prayer journal, es: diario de oración guiado}
  interests: [faith]
  ages: [12, 99]
  price: [12, 22]
  involves: [books]
  icon: notebook-pen
  role: keepsake
  needs: [sight]

- id: illustrated-bible-stories
  name: {en: Illustrated Bible stories, es: Historias de la Biblia ilustradas}
  about:
    en: "Short retellings with warm pictures, sized for bedtime."
    es: "Relatos breves con ilustraciones cálidas, para leer antes de dormir."
  search: {en: illustrated childrens storybook bible, es: biblia ilustrada para niños}
  interests: [faith]
  ages: [3, 9]
  price: [12, 22]
  involves: [books]
  icon: book-image
  role: read
  needs: [sight]

- id: stained-glass-dove
  name: {en: Stained glass dove, es: Paloma de vitral}
  about:
    en: "Hangs in a window and throws color across the room each morning."
    es: "Colgada en la ventana, llena de color la habitación cada mañana."
  search: {en: stained glass dove suncatcher, es: paloma vitral para ventana}
  interests: [faith]
  ages: [14, 99]
  price: [16, 28]
  involves: [decor]
  icon: bird
  role: display
  needs: [sight]

- id: wide-margin-bible
  name: {en: Wide-margin journaling Bible, es: Biblia de apuntes con márgenes anchos}
  about:
    en: "Ruled space beside every passage for years of notes."
    es: "Espacio junto a cada pasaje para años de anotaciones."
  search: {en: wide margin journaling bible, es: biblia de apuntes márgenes anchos}
  interests: [faith]
  ages: [14, 99]
  price: [30, 55]
  involves: [books]
  icon: book-marked
  role: gear
  needs: [sight]

- id: calligraphed-favorite-blessing
  name: {en: A favorite verse in calligraphy, es: Su versículo favorito en caligrafía}
  about:
    en: "The words that matter most to them, lettered to order and framed."
    es: "Las palabras que más le importan, caligrafiadas por encargo y enmarcadas."
  search: {en: custom calligraphy verse framed, es: versículo personalizado caligrafía enmarcado}
  interests: [faith]
  ages: [16, 99]
  price: [35, 65]
  involves: [decor]
  icon: pen-tool
  role: keepsake
  level: expert
  appeal: delight
  kinds: [personal, handmade]
  needs: [sight]

- id: carved-olive-wood-nativity
  name: {en: Carved olive wood nativity, es: Nacimiento tallado en olivo}
  about:
    en: "A set from Bethlehem workshops, to bring out every December."
    es: "Un belén de los talleres de Tierra Santa para sacar cada diciembre."
  search: {en: olive wood nativity set bethlehem, es: nacimiento madera de olivo tallado}
  interests: [faith]
  ages: [18, 99]
  price: [65, 130]
  involves: [decor]
  icon: star
  role: display
  level: expert
  appeal: delight
  kinds: [handmade]

- id: brushed-cotton-pajamas
  name: {en: Brushed cotton pajamas, es: Pijama de algodón perchado}
  about:
    en: "Soft from the first night, and smart enough for breakfast."
    es: "Suave desde la primera noche, y presentable para desayunar."
  search: {en: brushed cotton pajamas, es: pijama algodón franela}
  interests: [sleep]
  suits: [get well]
  ages: [12, 99]
  price: [32, 62]
  involves: [clothing]
  icon: moon
  role: wear
  kinds: [cosy]
