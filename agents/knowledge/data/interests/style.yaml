fashion:
  name: {en: fashion, es: moda}
  words:
    en: [fashion, fashionista, fashionable, clothes, outfits, handbags, purses, designer brands, streetwear, shoes, thrifted outfits, vogue, stylish]
    es: [moda, ropa, bolsos, vestir bien, alta costura, ir a la moda, presumida, presumido]
  product_words:
    en: [silk scarf, handbag, crossbody bag, clutch bag, sunglasses, cashmere, fashion book, couture, fashion design, hair claw]
    es: [pañuelo de seda, bolso, bandolera, gafas de sol, cachemira, libro de moda, alta costura, diseño de moda]
  queries:
    en: [silk scarf, crossbody bag, fashion book, sunglasses]
    es: [pañuelo de seda, bolso bandolera, libro de moda, gafas de sol]
  child_queries:
    en: [fashion design kit, kids hair accessories, tie dye kit]
    es: [kit diseño moda, accesorios pelo infantiles, kit tie dye]
  neighbours: [jewelry, sneakers, makeup, vintage]

jewelry:
  name: {en: jewelry, es: joyas}
  words:
    en: [jewelry, jewellery, necklaces, earrings, bracelets, bling, pearls, rings]
    es: [joyas, joyería, bisutería, collares, aretes, pulseras, anillos]
  product_words:
    en: [jewelry, jewellery, necklace, earring, bracelet, pendant necklace, bangle, brooch, locket, anklet]
    es: [joya, joyero, gargantilla, pendientes, aretes, pulsera, colgante, anillo, collar de plata]
  queries:
    en: [pendant necklace, sterling silver earrings, jewelry box, birthstone bracelet]
    es: [collar con colgante, pendientes de plata, joyero, pulsera de plata]
  child_queries:
    en: [kids jewelry box, kids charm bracelet, kids necklace]
    es: [joyero infantil, pulsera infantil, collar infantil]
  neighbours: [fashion, watches, jewelry making]
  involves: [jewelry]

watches:
  name: {en: watches, es: relojes}
  words:
    en: [wristwatches, timepieces, horology, watch collector, collects watches, mechanical watches, rolex, seiko]
    es: [relojes, relojería, colecciona relojes, relojes automáticos, relojes de pulsera, alta relojería]
  product_words:
    en: [wristwatch, wrist watch, watch box, watch strap, watch roll, watch winder, automatic watch, chronograph, quartz watch, pocket watch]
    es: [reloj de pulsera, reloj automático, caja para relojes, correa de reloj, cronógrafo, relojería, reloj de bolsillo, reloj analógico]
  queries:
    en: [watch box, watch strap, automatic watch, watch roll]
    es: [caja para relojes, correa de reloj, reloj automático, estuche viaje relojes]
  neighbours: [fashion, jewelry, collecting]

sneakers:
  name: {en: sneakers, es: zapatillas}
  words:
    en: [sneakers, sneakerhead, sneaker, trainers, jordans, air jordan, yeezys, air max]
    es: [zapatillas, zapatillas deportivas, bambas, championes, colecciona zapatillas, colecciona tenis]
  product_words:
    en: [sneaker, sneakerhead, air jordan, air max, shoe cleaner, shoe display, crease protector, shoelaces]
    es: [sneaker, zapatillas deportivas, air jordan, air max, limpiador de zapatillas, cajas para zapatillas, cordones, hormas]
  queries:
    en: [sneaker cleaning kit, sneaker display box, sneaker book, sneaker paint kit]
    es: [kit limpieza zapatillas, cajas para zapatillas, libro sneakers, pintura para zapatillas]
  neighbours: [fashion, basketball, hip hop, skateboarding]

home decor:
  name: {en: home decor, es: decoración}
  words:
    en: [home decor, decor, decorating, interior design, interiors, homeware, interior designer, hygge]
    es: [decoración, decorar, interiorismo, diseño de interiores, decoradora, decorador]
  product_words:
    en: [home decor, vase, throw pillow, cushion cover, throw blanket, wall art, table lamp, picture frame, decorative tray, wall hanging]
    es: [decoración del hogar, jarrón, florero, cojín, manta de sofá, lámpara de mesa, marco de fotos, bandeja decorativa]
  queries:
    en: [ceramic vase, throw blanket, table lamp, decorative tray]
    es: [jarrón de cerámica, manta de sofá, lámpara de mesa, bandeja decorativa]
  neighbours: [candles, houseplants, art, vintage]
  involves: [decor]

candles:
  name: {en: candles, es: velas}
  words:
    en: [candles, candle, scented candles, candle making, wax melts, home fragrance]
    es: [velas, velas aromáticas, velas perfumadas, hacer velas, velitas, ceras aromáticas]
  product_words:
    en: [candle, candlestick, wick trimmer, wax melt, tealight, tea light, soy wax, snuffer]
    es: [vela aromática, vela perfumada, velas, portavelas, candelabro, cera de soja, apagavelas, cortamechas]
  queries:
    en: [scented candle, candle warmer lamp, candle making kit, candle holders]
    es: [vela aromática, lámpara calienta velas, kit hacer velas, portavelas]
  neighbours: [home decor, self-care, perfume]
  involves: [candles]

vintage:
  name: {en: vintage finds, es: lo vintage}
  words:
    en: [vintage, retro, antiques, antiquing, thrifting, flea markets, charity shops, mid-century, art deco]
    es: [antigüedades, mercadillos, segunda mano, cosas antiguas, anticuarios, estilo retro]
  product_words:
    en: [antique, mid-century, art deco, art nouveau, victorian, vintage poster, retro radio, vintage brooch]
    es: [antigüedad, art déco, art nouveau, victoriano, cartel vintage, radio retro, broche vintage, mid-century]
  queries:
    en: [retro radio, vintage poster, art deco brooch, antique trinket box]
    es: [radio retro, cartel vintage, broche art déco, cajita antigua]
  neighbours: [collecting, home decor, vinyl records, fashion]
