- id: rechargeable-fabric-shaver
  name: {en: Fabric shaver, es: Quitapelusas eléctrico}
  about:
    en: "Five minutes makes a pilled sweater or coat look new."
    es: "En cinco minutos deja como nuevo un suéter o un abrigo con bolitas."
  search: {en: rechargeable fabric shaver, es: quitapelusas eléctrico recargable}
  interests: [fashion]
  ages: [16, 99]
  price: [13, 24]
  involves: [electronics]
  icon: shirt
  role: fix
  appeal: dull
  kinds: [practical]

- id: little-book-of-a-fashion-house
  name: {en: Pocket history of a fashion house, es: Pequeña historia de una casa de moda}
  about:
    en: "Chanel, Dior or Balenciaga in photographs, in a small clothbound volume."
    es: "Chanel, Dior o Balenciaga en fotografías, en un pequeño tomo de tela."
  search: {en: little book of chanel dior fashion, es: pequeño libro de chanel dior}
  interests: [fashion]
  ages: [13, 99]
  price: [12, 19]
  involves: [books]
  icon: book-image
  role: read
  needs: [sight]

- id: marbled-acetate-hair-claws
  name: {en: Marbled acetate hair claws, es: Pinzas de pelo de acetato}
  about:
    en: "Polished, strong clips that make a ten-second updo look planned."
    es: "Pinzas pulidas y firmes con las que un recogido rápido parece pensado."
  search: {en: cellulose acetate hair claw set, es: pinzas pelo acetato set}
  interests: [fashion]
  ages: [11, 70]
  price: [12, 22]
  gender: female
  icon: ribbon
  role: wear

- id: young-designers-sketch-portfolio
  name: {en: Fashion designer's sketch set, es: Cuaderno de diseño de moda}
  about:
    en: "Figures to dress, with stencils and pattern stickers for a first collection."
    es: "Figurines para vestir, con plantillas y estampados adhesivos para una primera colección."
  search: {en: kids fashion design sketchbook stencils, es: cuaderno diseño moda niños plantillas}
  interests: [fashion, drawing]
  ages: [6, 12]
  price: [11, 20]
  involves: [toys]
  icon: pencil-ruler
  role: project
  needs: [sight, hands]

- id: printed-silk-twill-square
  name: {en: Silk twill scarf, es: Pañuelo de sarga de seda}
  about:
    en: "It goes at the neck, in the hair or on a bag, with no size to guess."
    es: "Va al cuello, en el pelo o en el bolso, sin talla que adivinar."
  search: {en: "100% silk twill square scarf", es: pañuelo cuadrado seda natural}
  interests: [fashion]
  ages: [16, 99]
  price: [30, 58]
  involves: [clothing]
  gender: female
  icon: wind
  role: wear
  kinds: [luxury]

- id: handheld-garment-steamer
  name: {en: Handheld clothes steamer, es: Vaporizador de ropa de mano}
  about:
    en: "It drops the creases from silk and tailoring on the hanger."
    es: "Quita las arrugas de sedas y trajes sin bajarlos de la percha."
  search: {en: handheld garment steamer, es: vaporizador ropa de mano}
  interests: [fashion]
  ages: [17, 99]
  price: [28, 52]
  involves: [electronics]
  icon: cloud-fog
  role: fix
  kinds: [practical]

- id: plain-cashmere-scarf
  name: {en: Pure cashmere scarf, es: Bufanda de cachemira pura}
  about:
    en: "A plain, generous one in a color that goes with every coat they own."
    es: "Lisa, amplia y de un color que combina con todos sus abrigos."
  search: {en: "100% cashmere scarf", es: "bufanda 100% cachemira"}
  interests: [fashion]
  suits: [anyone, romantic, senior]
  ages: [18, 99]
  price: [65, 125]
  involves: [clothing, wool]
  icon: snowflake
  role: wear
  level: expert
  kinds: [luxury, cosy]

- id: made-to-measure-shirt-fitting
  name: {en: A shirt made to measure, es: Una camisa a medida}
  about:
    en: "A fitting at which they choose the cloth, collar and cuffs."
    es: "Una cita para tomar medidas y elegir tela, cuello y puños."
  search: {en: made to measure shirt gift voucher, es: camisa a medida bono regalo}
  interests: [fashion]
  ages: [18, 90]
  price: [90, 170]
  involves: [clothing, outings, vouchers]
  form: experience
  icon: swatch-book
  role: wear
  level: expert
  appeal: delight
  kinds: [personal, luxury]

- id: zip-around-travel-jewelry-case
  name: {en: Travel jewelry case, es: Joyero de viaje}
  about:
    en: "Ring rolls and necklace hooks, so that nothing arrives in a knot."
    es: "Con anilleros y ganchos, para que ningún collar llegue hecho un nudo."
  search: {en: small velvet travel jewelry case, es: joyero de viaje terciopelo}
  interests: [jewelry, travel]
  ages: [12, 99]
  price: [11, 21]
  involves: [jewelry]
  icon: box
  role: gear
  kinds: [practical]

- id: initial-ceramic-ring-dish
  name: {en: Ring dish with their initial, es: Platito para anillos con su inicial}
  about:
    en: "One safe place by the sink or bed for whatever comes off at night."
    es: "Un lugar seguro, junto al lavabo o la cama, para lo que se quita de noche."
  search: {en: personalized ceramic ring dish, es: platito anillos cerámica inicial}
  interests: [jewelry]
  ages: [14, 99]
  price: [11, 20]
  involves: [decor, jewelry]
  icon: circle
  role: display
  kinds: [personal]

- id: sterling-silver-huggie-hoops
  name: {en: Small sterling silver hoops, es: Aros pequeños de plata}
  about:
    en: "Close-fitting and comfortable enough to sleep in; for pierced ears."
    es: "Ajustados y tan cómodos que se duerme con ellos; para orejas perforadas."
  search: {en: sterling silver huggie hoop earrings, es: aros pequeños plata de ley}
  interests: [jewelry]
  ages: [13, 99]
  price: [15, 28]
  involves: [jewelry]
  gender: female
  icon: circle-small
  role: wear

- id: birthstone-pendant-necklace
  name: {en: Birthstone pendant, es: Colgante con su piedra natal}
  about:
    en: "One small real stone on a fine silver chain."
    es: "Una pequeña piedra auténtica en una cadena fina de plata."
  search: {en: genuine birthstone necklace sterling silver, es: collar piedra de nacimiento plata}
  interests: [jewelry]
  suits: [romantic]
  ages: [12, 99]
  price: [32, 62]
  involves: [jewelry]
  gender: female
  icon: gem
  role: wear
  kinds: [personal]

- id: handwriting-engraved-cuff
  name: {en: Bracelet engraved with your handwriting, es: Pulsera grabada con tu letra}
  about:
    en: "A few words copied exactly from a note or an old card."
    es: "Unas palabras copiadas tal cual de una nota o una tarjeta antigua."
  search: {en: custom handwriting engraved bracelet, es: pulsera grabada escritura a mano}
  interests: [jewelry]
  suits: [romantic]
  ages: [16, 99]
  price: [32, 60]
  involves: [jewelry]
  icon: signature
  role: wear
  level: expert
  appeal: delight
  kinds: [personal]

- id: ultrasonic-jewelry-bath
  name: {en: Ultrasonic jewelry cleaner, es: Limpiador ultrasónico de joyas}
  about:
    en: "Three minutes in water brings back the shine on metal and hard stones."
    es: "Tres minutos en agua devuelven el brillo a metales y piedras duras."
  search: {en: ultrasonic jewelry cleaner, es: limpiador ultrasónico joyas}
  interests: [jewelry]
  ages: [18, 99]
  price: [28, 46]
  involves: [electronics, jewelry]
  icon: sparkles
  role: fix
  kinds: [practical]

- id: baroque-freshwater-pearl-strand
  name: {en: Freshwater pearl necklace, es: Collar de perlas de río}
  about:
    en: "Irregular pearls, no two alike, that suit a T-shirt as well as a suit."
    es: "Perlas irregulares, todas distintas, que van igual con camiseta que con traje."
  search: {en: baroque freshwater pearl necklace, es: collar perlas barrocas de río}
  interests: [jewelry, fashion]
  ages: [18, 99]
  price: [70, 140]
  involves: [jewelry]
  gender: female
  icon: shell
  role: wear
  kinds: [luxury]

- id: spring-bar-strap-tool
  name: {en: Strap-changing tool, es: Herramienta para cambiar correas}
  about:
    en: "A fine Swiss fork that swaps straps without scratching the lugs."
    es: "Una horquilla suiza fina que cambia correas sin rayar las asas."
  search: {en: bergeon spring bar tool, es: herramienta pasadores bergeon}
  interests: [watches]
  ages: [15, 99]
  price: [15, 27]
  involves: [tools]
  icon: wrench
  role: gear
  level: expert
  needs: [sight, hands]

- id: woven-nylon-watch-straps
  name: {en: Woven nylon straps, es: Correas de nailon tejido}
  about:
    en: "Three colors make one watch feel like several; most take 20 mm."
    es: "Tres colores hacen de un reloj varios; la medida más común es 20 mm."
  search: {en: nylon nato watch straps 20mm, es: correas nato nailon 20 mm}
  interests: [watches]
  ages: [14, 99]
  price: [15, 28]
  icon: watch
  role: wear

- id: classic-resin-digital-watch
  name: {en: The classic Casio digital, es: El Casio digital clásico}
  about:
    en: "The inexpensive watch that even serious collectors are fond of."
    es: "El reloj barato al que hasta los grandes coleccionistas tienen cariño."
  search: {en: casio f-91w, es: casio f-91w}
  interests: [watches, vintage]
  ages: [9, 99]
  price: [15, 26]
  involves: [electronics]
  icon: timer
  role: wear
  needs: [sight]

- id: three-slot-leather-watch-roll
  name: {en: Leather watch roll, es: Estuche enrollable de cuero para relojes}
  about:
    en: "Three watches travel on their own cushions without touching."
    es: "Tres relojes viajan en sus cojines sin rozarse."
  search: {en: leather watch roll 3 slots, es: estuche relojes cuero 3 unidades}
  interests: [watches, travel]
  ages: [18, 99]
  price: [35, 68]
  involves: [leather]
  icon: cylinder
  role: upgrade
  level: expert
  appeal: delight
  kinds: [luxury]

- id: watch-history-in-pictures
  name: {en: Illustrated history of the wristwatch, es: Historia ilustrada del reloj de pulsera}
  about:
    en: "Landmark watches in close-up, with the stories of the people who wore them."
    es: "Relojes emblemáticos de cerca, con las historias de quienes los llevaron."
  search: {en: a man and his watch book, es: libro historia relojes de pulsera}
  interests: [watches, collecting]
  ages: [16, 99]
  price: [26, 44]
  involves: [books]
  icon: book-image
  role: read
  needs: [sight]

- id: build-a-mechanical-watch-kit
  name: {en: Build-your-own mechanical watch, es: Reloj mecánico para armar}
  about:
    en: "Fit the dial, hands and movement into the case, then wear it."
    es: "Se montan esfera, agujas y mecanismo en la caja, y luego se lleva puesto."
  search: {en: diy mechanical watchmaking kit, es: kit montar reloj mecánico}
  interests: [watches, model building]
  ages: [16, 90]
  price: [100, 190]
  involves: [tools]
  icon: cog
  role: project
  level: expert
  appeal: delight
  kinds: [geeky]
  needs: [sight, hands]

- id: sneaker-cleaning-brush-kit
  name: {en: Sneaker cleaning kit, es: Kit de limpieza de zapatillas}
  about:
    en: "A gentle solution with soft and stiff brushes for uppers and soles."
    es: "Un limpiador suave con cepillos blando y duro para empeine y suela."
  search: {en: premium sneaker cleaning kit, es: kit limpieza zapatillas cepillos}
  interests: [sneakers]
  ages: [11, 70]
  price: [15, 26]
  icon: brush-cleaning
  role: supply
  level: basic
  kinds: [practical]

- id: cedar-sneaker-trees
  name: {en: Cedar shoe trees, es: Hormas de cedro}
  about:
    en: "They hold the toe box smooth and dry the shoe out overnight."
    es: "Mantienen lisa la puntera y secan el calzado durante la noche."
  search: {en: cedar shoe trees sneakers, es: hormas madera cedro zapatillas}
  interests: [sneakers, fashion]
  ages: [15, 99]
  price: [16, 28]
  involves: [scent]
  icon: tree-pine
  role: gear
  kinds: [practical]

- id: waxed-flat-lace-assortment
  name: {en: Flat laces in several colors, es: Cordones planos de varios colores}
  about:
    en: "Cream, black and a bright pair or two change a shoe for very little."
    es: "Crema, negro y algún tono vivo cambian unas zapatillas por muy poco."
  search: {en: premium flat sneaker laces pack, es: cordones planos zapatillas pack colores}
  interests: [sneakers]
  ages: [10, 60]
  price: [9, 17]
  icon: cable
  role: supply
  appeal: dull

- id: drop-front-sneaker-boxes
  name: {en: Drop-front display boxes, es: Cajas expositoras de apertura frontal}
  about:
    en: "They stack into a wall and open without unstacking."
    es: "Se apilan formando una pared y se abren sin moverlas."
  search: {en: drop front sneaker display boxes, es: cajas zapatillas apilables apertura frontal}
  interests: [sneakers, collecting]
  ages: [12, 60]
  price: [35, 65]
  icon: boxes
  role: display
  level: expert
  needs: [space]

- id: sneaker-customizing-paints
  name: {en: Sneaker customizing paints, es: Pinturas para personalizar zapatillas}
  about:
    en: "Flexible paints, preparer and finisher turn a white pair into the only one."
    es: "Pinturas flexibles, preparador y acabado hacen único un par blanco."
  search: {en: angelus sneaker paint starter kit, es: kit pintura angelus zapatillas}
  interests: [sneakers, painting]
  ages: [12, 50]
  price: [26, 46]
  involves: [mess]
  icon: paintbrush
  role: project
  needs: [sight, hands]

- id: design-your-own-sneakers-credit
  name: {en: Sneakers they design themselves, es: Zapatillas diseñadas a su gusto}
  about:
    en: "Credit for a made-to-order pair, with colors and size left to them."
    es: "Saldo para un par por encargo, con los colores y la talla que elija."
  search: {en: nike by you gift card, es: tarjeta regalo nike by you}
  interests: [sneakers, fashion]
  ages: [12, 60]
  price: [110, 160]
  involves: [clothing, vouchers]
  form: digital
  icon: sport-shoe
  role: wear
  level: expert
  appeal: delight
  kinds: [personal]

- id: woven-seagrass-belly-basket
  name: {en: Woven seagrass basket, es: Cesta de fibra natural}
  about:
    en: "It hides a plastic plant pot, spare blankets or the mess by the sofa."
    es: "Esconde una maceta de plástico, unas mantas o el desorden junto al sofá."
  search: {en: seagrass belly basket, es: cesta seagrass plegable}
  interests: [home decor, houseplants]
  suits: [new home]
  ages: [18, 99]
  price: [15, 27]
  involves: [decor]
  icon: shopping-basket
  role: display
  kinds: [practical]

- id: brass-floating-glass-frame
  name: {en: Brass floating frame, es: Marco flotante de latón}
  about:
    en: "Two panes of glass hold a photo, a ticket or a pressed leaf."
    es: "Dos vidrios sostienen una foto, una entrada o una hoja prensada."
  search: {en: brass floating glass frame, es: marco doble cristal latón}
  interests: [home decor, photography]
  ages: [14, 99]
  price: [13, 24]
  involves: [decor]
  icon: frame
  role: display
  needs: [sight]

- id: marble-coaster-set
  name: {en: Marble coasters, es: Posavasos de mármol}
  about:
    en: "Cork-backed stone, each with different veining."
    es: "Piedra con base de corcho, cada una con su propia veta."
  search: {en: marble coasters set of 4, es: posavasos mármol set 4}
  interests: [home decor]
  suits: [host, new home]
  ages: [20, 99]
  price: [15, 27]
  involves: [decor]
  icon: hexagon
  role: display

- id: cordless-dimmable-table-lamp
  name: {en: Cordless table lamp, es: Lámpara de mesa sin cable}
  about:
    en: "A pool of warm light for the shelf or dinner table that has no outlet."
    es: "Luz cálida para ese estante o esa mesa sin enchufe cerca."
  search: {en: cordless rechargeable table lamp dimmable, es: lámpara mesa recargable sin cable}
  interests: [home decor]
  suits: [anyone, new home]
  ages: [16, 99]
  price: [30, 58]
  involves: [decor, electronics]
  icon: lamp
  role: display
  appeal: delight
  needs: [sight]

- id: block-printed-cushion-covers
  name: {en: Block-printed cushion covers, es: Fundas de cojín estampadas a mano}
  about:
    en: "A pair in cotton, printed with carved wooden blocks."
    es: "Un par de algodón, estampadas con sellos de madera tallada."
  search: {en: hand block print cushion covers, es: fundas cojín block print algodón}
  interests: [home decor]
  ages: [20, 99]
  price: [26, 48]
  involves: [decor]
  icon: sofa
  role: display
  kinds: [handmade]

- id: video-call-with-a-designer
  name: {en: An hour with an interior designer, es: Una hora con un interiorista}
  about:
    en: "A video call about one room, ending in a layout and a shopping list."
    es: "Una videollamada sobre una habitación, que acaba en un plano y una lista de compras."
  search: {en: online interior design consultation, es: asesoría interiorismo online}
  interests: [home decor, architecture]
  ages: [22, 90]
  price: [85, 170]
  involves: [screens]
  form: digital
  icon: armchair
  role: learn
  kinds: [personal]

- id: wick-trimmer-and-snuffer
  name: {en: Wick trimmer and snuffer, es: Cortamechas y apagavelas}
  about:
    en: "A trimmed wick means less soot and a candle that lasts longer."
    es: "Con la mecha recortada hay menos hollín y la vela dura más."
  search: {en: candle wick trimmer snuffer set, es: set cortamechas y apagavelas}
  interests: [candles]
  ages: [16, 99]
  price: [10, 18]
  involves: [candles]
  icon: scissors
  role: gear
  kinds: [practical]

- id: hand-dipped-beeswax-tapers
  name: {en: Hand-dipped beeswax tapers, es: Velas de cera de abeja hechas a mano}
  about:
    en: "They burn slowly with a golden flame and a faint smell of honey."
    es: "Arden despacio, con llama dorada y un leve olor a miel."
  search: {en: hand dipped beeswax taper candles, es: velas largas cera de abeja}
  interests: [candles, beekeeping, home decor]
  suits: [host]
  ages: [18, 99]
  price: [14, 26]
  involves: [candles, scent]
  icon: flame
  role: supply
  level: expert
  kinds: [handmade, consumable]

- id: long-neck-arc-lighter
  name: {en: Rechargeable candle lighter, es: Encendedor de velas recargable}
  about:
    en: "Its long neck reaches the bottom of a jar with no fuel or singed fingers."
    es: "Su cuello largo llega al fondo del vaso sin gas ni dedos quemados."
  search: {en: rechargeable arc candle lighter, es: encendedor eléctrico velas recargable}
  interests: [candles]
  ages: [18, 99]
  price: [8, 15]
  involves: [candles, electronics]
  icon: zap
  role: gear
  appeal: dull
  kinds: [practical]

- id: dimmable-candle-warmer-lamp
  name: {en: Candle warmer lamp, es: Lámpara calientavelas}
  about:
    en: "It melts a jar candle from above for the scent with no flame."
    es: "Derrite la vela desde arriba y libera el aroma sin llama."
  search: {en: candle warmer lamp with timer, es: lámpara calienta velas temporizador}
  interests: [candles, home decor]
  ages: [15, 99]
  price: [26, 46]
  involves: [candles, scent, electronics, decor]
  icon: lamp-desk
  role: gear
  appeal: delight
  kinds: [cosy]

- id: pour-your-own-soy-candles
  name: {en: Soy candle pouring kit, es: Kit para hacer velas de soja}
  about:
    en: "Wax, wicks, tins and oils for blending a scent of their own."
    es: "Cera, mechas, latas y esencias para crear un aroma propio."
  search: {en: soy candle making kit, es: kit hacer velas de soja}
  interests: [candles, crafts]
  ages: [15, 99]
  price: [28, 50]
  involves: [candles, scent, mess]
  icon: cooking-pot
  role: project
  needs: [hands]

- id: french-perfumers-fig-candle
  name: {en: A perfumer's fig candle, es: Vela de higuera de perfumista}
  about:
    en: "The extravagant French one that scents a room even unlit."
    es: "Ese capricho francés que perfuma la habitación incluso apagado."
  search: {en: diptyque figuier candle, es: vela diptyque figuier}
  interests: [candles, perfume, home decor]
  ages: [20, 99]
  price: [70, 90]
  involves: [candles, scent]
  icon: leaf
  role: treat
  level: expert
  appeal: delight
  kinds: [consumable, luxury]

- id: magazine-from-their-birth-month
  name: {en: A magazine from the month they were born, es: Una revista del mes en que nació}
  about:
    en: "An original issue, in which the advertisements are the best part."
    es: "Un ejemplar original, en el que lo mejor son los anuncios."
  search: {en: original vintage magazine birth month, es: revista antigua original fecha nacimiento}
  interests: [vintage, history]
  ages: [30, 99]
  price: [14, 28]
  involves: [books]
  icon: newspaper
  role: read
  level: expert
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: mid-century-travel-poster
  name: {en: Mid-century travel poster, es: Cartel de viajes de los años cincuenta}
  about:
    en: "A good reproduction of an airline or railway poster for a place they love."
    es: "Una buena reproducción de un cartel aéreo o ferroviario de un lugar querido."
  search: {en: vintage travel poster reproduction, es: cartel viajes vintage reproducción}
  interests: [vintage, travel, home decor]
  ages: [15, 99]
  price: [13, 25]
  involves: [decor]
  icon: image
  role: display
  needs: [sight]

- id: antique-marks-pocket-guide
  name: {en: Pocket guide to antique marks, es: Guía de bolsillo de marcas antiguas}
  about:
    en: "It decodes the stamps under silver and china, right at the stall."
    es: "Descifra los sellos de la plata y la porcelana en el propio puesto."
  search: {en: antique marks pocket guide, es: guía marcas porcelana y plata antigüedades}
  interests: [vintage, collecting]
  ages: [18, 99]
  price: [10, 19]
  involves: [books]
  icon: book-search
  role: learn
  needs: [sight]

- id: wood-cased-retro-radio
  name: {en: Wood-cased radio, es: Radio con caja de madera}
  about:
    en: "An analog dial and cloth grille, with Bluetooth hidden behind them."
    es: "Dial analógico y rejilla de tela, con Bluetooth escondido detrás."
  search: {en: retro wooden radio bluetooth, es: radio retro madera bluetooth}
  interests: [vintage, music, home decor]
  ages: [16, 99]
  price: [32, 60]
  involves: [electronics, noise, decor]
  icon: radio
  role: display
  needs: [hearing]

- id: antique-china-cup-and-saucer
  name: {en: Antique bone china cup and saucer, es: Taza y plato de porcelana antigua}
  about:
    en: "A gilded survivor from a long-scattered service, meant to be used."
    es: "Una pieza dorada de un juego disperso hace tiempo, pensada para usarse."
  search: {en: vintage bone china teacup and saucer, es: taza y plato porcelana antigua}
  interests: [vintage, tea, collecting]
  ages: [18, 99]
  price: [24, 46]
  involves: [mugs, kitchen]
  icon: coffee
  role: display
  level: expert
  appeal: delight

- id: green-glass-bankers-lamp
  name: {en: Brass banker's lamp, es: Lámpara de banquero de latón}
  about:
    en: "The green glass shade and pull chain of an old reading room."
    es: "La tulipa de vidrio verde y la cadenita de una antigua sala de lectura."
  search: {en: brass bankers lamp green glass, es: lámpara banquero latón cristal verde}
  interests: [vintage, home decor, reading]
  ages: [18, 99]
  price: [55, 105]
  involves: [decor, electronics]
  icon: lamp-desk
  role: display
  needs: [sight]

- id: patterned-sock-box
  name: {en: Box of good patterned socks, es: Caja de buenos calcetines estampados}
  about:
    en: "A flash of color at the ankle, in cotton that keeps its shape."
    es: "Un toque de color en el tobillo, en un algodón que no se deforma."
  search: {en: patterned combed cotton socks gift box, es: calcetines estampados algodón caja regalo}
  interests: [fashion]
  ages: [13, 99]
  price: [18, 32]
  involves: [clothing]
  icon: footprints
  role: wear
  appeal: dull

- id: knitted-silk-tie
  name: {en: Knitted silk tie, es: Corbata de punto de seda}
  about:
    en: "Smart enough for a wedding and relaxed enough for jeans."
    es: "Vale para una boda y también con vaqueros."
  search: {en: knitted silk tie, es: corbata punto seda}
  interests: [fashion]
  ages: [18, 99]
  price: [28, 56]
  involves: [clothing]
  gender: male
  icon: shirt
  role: wear

- id: silver-signet-ring
  name: {en: Silver signet ring, es: Anillo de sello de plata}
  about:
    en: "Solid and simple, with a face left free for an initial."
    es: "Macizo y sencillo, con la cara libre para una inicial."
  search: {en: sterling silver signet ring, es: anillo sello plata de ley}
  interests: [jewelry]
  ages: [16, 99]
  price: [45, 95]
  involves: [jewelry]
  icon: gem
  role: wear
  kinds: [luxury]

- id: gold-vermeil-chain
  name: {en: Gold vermeil chain, es: Cadena de plata bañada en oro}
  about:
    en: "Thick gold over silver, fine enough to wear every day."
    es: "Oro grueso sobre plata, tan fina que se lleva a diario."
  search: {en: gold vermeil chain necklace, es: cadena plata bañada en oro}
  interests: [jewelry]
  ages: [16, 99]
  price: [55, 105]
  involves: [jewelry]
  icon: link
  role: wear
  kinds: [luxury]

- id: tinted-lip-balm-set
  name: {en: Set of tinted lip balms, es: Set de bálsamos labiales con color}
  about:
    en: "Just a hint of color, for a first makeup bag."
    es: "Apenas un toque de color, para un primer neceser."
  search: {en: tinted lip balm set for girls, es: set bálsamos labiales color niña}
  interests: [makeup]
  ages: [7, 14]
  price: [9, 17]
  involves: [cosmetics, scent]
  icon: sparkles
  role: treat
  kinds: [consumable]

- id: hair-chalk-combs
  name: {en: Wash-out hair chalk, es: Tizas de pelo lavables}
  about:
    en: "Bright streaks for a party, gone at the next bath."
    es: "Mechas de colores para una fiesta, que se van con el baño."
  search: {en: washable hair chalk kids, es: tizas pelo lavables niños}
  interests: [makeup, fashion]
  ages: [6, 13]
  price: [9, 17]
  involves: [cosmetics, mess]
  icon: palette
  role: play
  needs: [sight]

- id: tie-dye-shirt-kit
  name: {en: Tie-dye kit, es: Kit de teñido anudado}
  about:
    en: "Turns plain white shirts into ones that nobody else has."
    es: "Convierte camisetas blancas en otras que nadie más tiene."
  search: {en: tie dye kit kids, es: kit tie dye niños}
  interests: [fashion, crafts]
  ages: [8, 16]
  price: [12, 24]
  involves: [mess]
  icon: shirt
  role: project
  needs: [sight, hands]

- id: full-grain-leather-belt
  name: {en: Full-grain leather belt, es: Cinturón de piel de plena flor}
  about:
    en: "One plain, solid belt that looks better every year."
    es: "Un cinturón liso y sólido, que mejora cada año."
  search: {en: full grain leather belt, es: cinturón piel plena flor}
  interests: [fashion]
  ages: [16, 99]
  price: [35, 65]
  involves: [leather, clothing]
  icon: shirt
  role: wear
  kinds: [practical]

- id: engraved-steel-cufflinks
  name: {en: Cufflinks with his initials, es: Gemelos con sus iniciales}
  about:
    en: "Plain steel, engraved, for weddings and other grand days."
    es: "De acero liso y grabados, para bodas y otros días señalados."
  search: {en: personalized engraved cufflinks, es: gemelos grabados iniciales}
  interests: [jewelry, fashion]
  ages: [18, 99]
  price: [22, 48]
  involves: [jewelry]
  gender: male
  icon: gem
  role: wear
  kinds: [personal]

- id: solar-field-watch
  name: {en: Solar field watch, es: Reloj de campo solar}
  about:
    en: "Plain, legible and charged by daylight, so it never needs a battery."
    es: "Sencillo, legible y de carga solar: nunca pide pilas."
  search: {en: solar field watch, es: reloj solar estilo militar}
  interests: [watches]
  ages: [14, 99]
  price: [90, 150]
  involves: [jewelry]
  icon: watch
  role: wear
  needs: [sight]

- id: slim-dress-watch
  name: {en: Slim dress watch, es: Reloj fino de vestir}
  about:
    en: "A clean dial that slips under a cuff."
    es: "Una esfera limpia que cabe bajo el puño de la camisa."
  search: {en: slim minimalist dress watch, es: reloj minimalista fino}
  interests: [watches, fashion]
  ages: [16, 99]
  price: [45, 95]
  involves: [jewelry]
  icon: watch
  role: wear
  needs: [sight]

- id: slim-leather-card-wallet
  name: {en: Slim leather wallet with initials, es: Cartera fina de piel con iniciales}
  about:
    en: "Holds six cards and a note, and leaves no bulge in a pocket."
    es: "Lleva seis tarjetas y un billete sin abultar en el bolsillo."
  search: {en: personalized slim leather wallet, es: cartera fina piel personalizada}
  interests: [fashion]
  suits: [graduation]
  ages: [15, 99]
  price: [25, 50]
  involves: [leather]
  icon: wallet
  role: wear
  kinds: [personal, practical]

- id: leather-crossbody-handbag
  name: {en: Small crossbody handbag, es: Bolso bandolera pequeño}
  about:
    en: "Room for a phone, keys and a paperback, with both hands free."
    es: "Caben el móvil, las llaves y un libro, y deja las manos libres."
  search: {en: leather crossbody handbag, es: bolso bandolera piel}
  interests: [fashion]
  ages: [15, 99]
  price: [50, 110]
  involves: [leather]
  gender: female
  icon: handbag
  role: wear

- id: merino-crew-sweater
  name: {en: Merino crew-neck sweater, es: Jersey de merino de cuello redondo}
  about:
    en: "Warm without weight, in a color that they already wear."
    es: "Abriga sin pesar, en un color que ya suele llevar."
  search: {en: merino wool crew neck sweater, es: jersey lana merino cuello redondo}
  interests: [fashion]
  ages: [15, 99]
  price: [50, 95]
  involves: [wool, clothing]
  icon: shirt
  role: wear
  kinds: [cosy]

- id: heavyweight-cotton-hoodie
  name: {en: Heavyweight cotton hoodie, es: Sudadera gruesa de algodón}
  about:
    en: "Thick, plain and roomy: the one that gets worn every weekend."
    es: "Gruesa, lisa y holgada: la que se lleva todos los fines de semana."
  search: {en: heavyweight cotton hoodie, es: sudadera capucha algodón gruesa}
  interests: [fashion]
  ages: [11, 99]
  price: [32, 58]
  involves: [clothing]
  icon: shirt
  role: wear
  kinds: [cosy]

- id: polarized-acetate-sunglasses
  name: {en: Polarized sunglasses in a classic shape, es: Gafas de sol polarizadas de forma clásica}
  about:
    en: "A frame that suits most faces, with lenses that cut the glare."
    es: "Una montura que favorece a casi todos, con lentes que quitan los reflejos."
  search: {en: polarized acetate sunglasses, es: gafas de sol polarizadas acetato}
  interests: [fashion, beach]
  ages: [14, 99]
  price: [30, 66]
  icon: glasses
  role: wear
  kinds: [practical]

- id: full-bottle-of-their-perfume
  name: {en: Full bottle of the perfume they wear, es: Un frasco del perfume que usa}
  about:
    en: "A look at the bathroom shelf tells you which one is running low."
    es: "Basta mirar la repisa del baño para saber cuál se le acaba."
  search: {en: eau de parfum 50ml, es: eau de parfum 50 ml}
  interests: [perfume]
  ages: [16, 99]
  price: [55, 115]
  involves: [scent, cosmetics]
  icon: spray-can
  role: treat
  level: expert
  kinds: [consumable, luxury]
