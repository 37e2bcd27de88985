experience:
  name: {en: an experience, es: una experiencia}
  words:
    en: [experience, tickets, class, workshop, tour, lesson, tasting session, day out, membership]
    es: [experiencia, entradas, clase, taller, visita guiada, cata, escapada, excursión]
  queries:
    en: [experience gift voucher, cooking class gift certificate, show tickets gift]
    es: [bono regalo experiencia, taller de cocina regalo, entradas espectáculo regalo]
  gifts: [hometown-hidden-history-walk, fresh-pasta-workshop, comedy-club-night, two-cinema-tickets-by-email, beginner-pottery-class-seat,
    market-food-walk, observatory-telescope-night, mini-golf-for-two, thermal-baths-and-massage, dinner-out-for-two,
    science-center-day-tickets, sunrise-balloon-flight]

personal:
  name: {en: personal, es: personal}
  words:
    en: [personalized, personalised, custom, engraved, monogrammed, initials, keepsake, with their name, from a
        photo]
    es: [personalizado, personalizada, grabado, grabada, iniciales, con nombre, con su nombre, con foto, recuerdo]
  queries:
    en: [personalized gift, custom photo gift, engraved keepsake]
    es: [regalo personalizado, regalo con foto, recuerdo grabado]
  gifts: [layflat-family-photo-book, night-sky-date-print, illustrated-portrait-by-email, engraved-coordinates-keyring,
    group-video-tribute, handwritten-recipe-towel, handwriting-engraved-cuff, open-when-letters, ancestor-photo-restoration,
    watercolor-house-portrait, starring-the-child-picture-book, birthday-front-pages-book]

funny:
  name: {en: funny, es: divertido}
  words:
    en: [funny, gag, joke, humor, humorous, hilarious, prank, comedy, novelty, parody]
    es: [divertido, divertida, gracioso, graciosa, broma, humor, chistes, cómico, parodia]
  queries:
    en: [funny gift, gag gift for adults, funny party game]
    es: [regalo divertido, regalo de broma, juego de fiesta de risa]
  gifts: [face-print-socks, tortilla-blanket, custom-caricature, desk-tube-dancer, exploding-kittens, comedy-wildlife-book,
    monikers-party-game, otamatone, comedy-club-night, custom-bobblehead, giant-kids-joke-book, nessie-ladle]

practical:
  name: {en: practical, es: práctico}
  words:
    en: [practical, useful, organizer, multi-tool, rechargeable, insulated, leakproof, heavy duty, charger]
    es: [práctico, práctica, útil, organizador, multiherramienta, recargable, térmico, hermético, cargador]
  queries:
    en: [useful everyday gift, practical gadgets, insulated travel mug]
    es: [regalo útil, regalo práctico día a día, taza térmica de viaje]
  gifts: [leakproof-commuter-tumbler, slim-pocket-power-bank, windproof-compact-umbrella, bluetooth-key-finder,
    gan-multiport-charger, keyring-flashlight, thick-cotton-towels, cordless-tire-inflator, rechargeable-fabric-shaver,
    compact-air-fryer, fold-away-printed-tote, robot-vacuum]

handmade:
  name: {en: handmade, es: hecho a mano}
  words:
    en: [handmade, handcrafted, hand thrown, hand carved, handwoven, hand blown, hand stitched, hand painted, hand
        bound, artisan]
    es: [hecho a mano, hecha a mano, artesanal, artesano, artesana, tallado a mano, tejido a mano, pintado a mano,
      soplado]
  queries:
    en: [handmade artisan gift, handmade pottery, hand carved wood gift]
    es: [regalo artesanal, cerámica hecha a mano, madera tallada a mano]
  gifts: [hand-thrown-stoneware-mug, hand-carved-spoon, hand-blown-tumbler, handwoven-scarf, small-batch-soaps,
    hand-bound-notebook, hand-dipped-beeswax-tapers, fair-trade-basket, kantha-quilt-throw, block-printed-cushion-covers,
    watercolor-house-portrait, hand-blown-water-carafe-set]

consumable:
  name: {en: nothing to keep, es: que se gaste}
  words:
    en: [edible, gourmet, hamper, sampler, chocolates, snacks, olive oil, coffee beans, loose leaf, soap, bath soak,
      bouquet]
    es: [comestible, gourmet, surtido, bombones, aceite de oliva, café en grano, té a granel, jabón, sales de baño,
      ramo]
  queries:
    en: [gourmet food gift, chocolate tasting box, bath soak gift]
    es: [regalo gourmet, caja degustación chocolate, sales de baño regalo]
  gifts: [bean-to-bar-flight, new-harvest-olive-oil, letterbox-flowers, single-origin-coffee-trio, small-batch-soaps,
    chocolatier-praline-box, pantry-treats-box, shortbread-keepsake-tin, mineral-bath-soak-trio, cheesemonger-selection,
    blooming-tea-flowers, aged-modena-balsamic]

for two:
  name: {en: for two, es: para dos}
  words:
    en: [for two, for 2, couples, couple, two player, date night, his and hers, two tickets, two seats]
    es: [para dos, para 2, pareja, parejas, dos jugadores, dos entradas, dos personas]
  queries:
    en: [experience for two, gift for couples, two player game]
    es: [experiencia para dos, regalo para parejas, juego para dos jugadores]
  gifts: [dinner-out-for-two, two-cinema-tickets-by-email, wheel-throwing-evening-for-two, scratch-off-date-cards,
    exit-one-night-escape-box, afternoon-tea-for-two, mini-golf-for-two, small-venue-gig-for-two, fitted-picnic-hamper,
    cold-case-evidence-file, sunset-sail-for-two, country-inn-night-away]

quirky:
  name: {en: out of the ordinary, es: fuera de lo común}
  words:
    en: [quirky, unusual, weird, whimsical, oddity, curiosity, offbeat, levitating]
    es: [regalo original, curioso, curiosa, insólito, raro, peculiar, extravagante, flotante]
  queries:
    en: [quirky gift, unusual gift, curious desk object]
    es: [regalo original, regalo curioso, objeto curioso escritorio]
  gifts: [moving-sand-picture, campo-del-cielo-meteorite, nessie-ladle, oyster-mushroom-grow-box, alpaca-walk, crookes-light-mill,
    atlas-obscura-guide, otamatone, levitating-bulb-lamp, punch-your-own-music-box, genuine-roman-bronze-coin, drifting-jellyfish-lamp]

geeky:
  name: {en: geeky, es: friki}
  words:
    en: [geek, geeky, nerd, nerdy, sci-fi, science, physics, periodic table, pixel, circuit, robot]
    es: [friki, geek, nerd, ciencia ficción, ciencia, física, tabla periódica, píxel, circuito, robot]
  queries:
    en: [geek gift, science desk toy, retro tech gadget]
    es: [regalo friki, juguete científico escritorio, gadget retro]
  gifts: [what-if-munroe, coffee-cup-stirling-engine, pixel-art-desk-display, campo-del-cielo-meteorite, desktop-galton-board,
    metal-millennium-falcon-model, solder-it-yourself-game-console, sharp-edge-resin-dice, blown-glass-klein-bottle,
    turing-tumble-marble-computer, lightsaber-chopsticks, levitating-bulb-lamp]

luxury:
  name: {en: a bit of luxury, es: un pequeño lujo}
  words:
    en: [luxury, luxurious, deluxe, cashmere, mulberry silk, solid gold, crystal, full-grain, truffle, designer]
    es: [lujo, lujoso, cachemira, seda natural, oro macizo, cristal tallado, piel plena flor, trufa, alta gama]
  queries:
    en: [luxury gift, cashmere gift, luxury gourmet hamper]
    es: [regalo de lujo, regalo cachemira, cesta gourmet de lujo]
  gifts: [plain-cashmere-scarf, mulberry-silk-pillowcase, chocolatier-praline-box, french-perfumers-fig-candle,
    aged-modena-balsamic, thermal-baths-and-massage, sheepskin-slippers, chefs-tasting-menu, vanilla-bean-paste,
    mulberry-silk-scrunchie, waffle-cotton-robe, country-inn-night-away]

charity:
  name: {en: does some good, es: solidario}
  words:
    en: [charity, donation, donated, fair trade, sponsor, gives back, nonprofit, social enterprise]
    es: [solidario, solidaria, donativo, donación, comercio justo, apadrinar, apadrinamiento, ong]
  queries:
    en: [charity gift donation, fair trade gift, symbolic animal adoption]
    es: [regalo solidario, regalo comercio justo, apadrinar un animal]
  gifts: [pick-a-cause-card, tree-planted-in-their-name, symbolic-wildlife-adoption, food-bank-meals, microloan-credit,
    fair-trade-basket, charity-goat-gift, fair-trade-chocolate-bars, guide-dog-sponsorship, school-supplies-donation,
    clean-water-donation, give-a-pair-socks]

eco:
  name: {en: eco-friendly, es: ecológico}
  words:
    en: [eco, eco-friendly, sustainable, recycled, upcycled, reusable, zero waste, plastic free, compostable, organic,
      solar]
    es: [ecológico, ecológica, sostenible, reciclado, reciclada, reutilizable, residuo cero, sin plástico, compostable,
      orgánico, solar]
  queries:
    en: [eco friendly gift, zero waste gift set, recycled gift]
    es: [regalo ecológico, kit residuo cero, regalo material reciclado]
  gifts: [beeswax-food-wraps, recycled-wool-blanket, tree-planted-in-their-name, reusable-silicone-bags, solitary-bee-hotel,
    solid-shampoo-bar-set, pollinator-seed-balls, recycled-sailcloth-bag, inflatable-solar-lantern, secondhand-fashion-credit,
    kantha-quilt-throw, darning-loom-mending-kit]

educational:
  name: {en: something to learn from, es: para aprender}
  words:
    en: [educational, learning, learn, stem, montessori, science kit, course, atlas, encyclopedia, microscope, lessons]
    es: [educativo, educativa, didáctico, aprender, aprendizaje, stem, montessori, kit de ciencia, curso, atlas,
      enciclopedia, microscopio]
  queries:
    en: [educational gift, science kit, online course gift]
    es: [regalo educativo, kit de ciencia, curso online regalo]
  gifts: [choose-a-course-credit, lit-pocket-microscope, science-center-day-tickets, timeline-ordering-card-game,
    snap-together-circuits, history-in-100-objects, illustrated-maps-atlas-for-children, illuminated-relief-globe,
    wooden-pattern-block-set, native-speaker-conversation-lessons, observatory-telescope-night, first-fizzing-lab-set,
    year-of-language-lessons-app]

cosy:
  name: {en: cozy, es: acogedor}
  words:
    en: [cozy, cosy, blanket, fleece, sherpa, slippers, robe, pajamas, hot water bottle, hot chocolate, hygge]
    es: [acogedor, calentito, manta, polar, borreguito, pantuflas, albornoz, bata, pijama, bolsa de agua caliente,
      chocolate a la taza]
  queries:
    en: [cozy gift, soft throw blanket, warm slippers]
    es: [regalo calentito, manta suave sofá, zapatillas de casa cálidas]
  gifts: [soft-woven-cotton-throw, cloud-soft-socks, extra-long-hot-water-bottle, drinking-chocolate-flakes, heated-throw,
    memory-foam-house-slippers, brushed-cotton-pajamas, oversized-blanket-hoodie, microwavable-lavender-plush, waffle-cotton-robe,
    chunky-knit-weighted-blanket, hot-chocolate-stirrers]

digital:
  name: {en: arrives by email, es: llega por correo electrónico}
  words:
    en: [e-gift, egift, digital download, printable, by email, email delivery, online course, gift code, ebook]
    es: [tarjeta regalo digital, descarga, imprimible, por email, por correo electrónico, curso online, código regalo,
      ebook]
  queries:
    en: [e-gift card email delivery, digital gift subscription, online class gift]
    es: [tarjeta regalo digital, suscripción digital regalo, curso online regalo]
  gifts: [three-months-of-audiobooks, two-cinema-tickets-by-email, local-bookshop-e-gift, group-video-tribute, next-binge-streaming-credit,
    choose-a-course-credit, illustrated-portrait-by-email, heat-and-eat-meal-credit, tree-planted-in-their-name,
    ad-free-listening-months, printable-home-escape-game, pick-a-cause-card]
