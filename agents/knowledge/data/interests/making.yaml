drawing:
  name: {en: drawing, es: dibujo}
  words:
    en: [drawing, draws, to draw, sketching, sketches, doodling, doodles, illustration, illustrator, coloring, colouring, sketchbook, procreate, digital art, draw, sketch]
    es: [dibujo, dibujar, dibuja, dibujando, dibujante, ilustración, ilustradora, ilustrador, colorear, bocetos, hacer dibujos]
  product_words:
    en: [drawing, sketchbook, sketching, colored pencil, coloured pencil, graphite pencil, fineliner, art marker, crayon, coloring book, colouring book]
    es: [dibujo, cuaderno de bocetos, lápices de colores, lápiz de grafito, carboncillo, rotuladores, crayones, libro para colorear]
  queries:
    en: [drawing pencil set, hardcover sketchbook, art markers, drawing tablet]
    es: [lápices de dibujo, cuaderno de bocetos, rotuladores artísticos, tableta gráfica]
  child_queries:
    en: [kids art set, how to draw, washable markers]
    es: [maletín dibujo niños, aprender a dibujar, rotuladores lavables]
  neighbours: [painting, art, calligraphy, crafts]

painting:
  name: {en: painting, es: pintura}
  words:
    en: [painting, paints, to paint, painter, watercolor, watercolors, watercolour, watercolours, acrylics, gouache, oil painting, canvases, easel, bob ross]
    es: [pintura, pintar, pintando, pintor, pintora, acuarela, acuarelas, óleo, pinta cuadros, acrílicos, pintar cuadros]
  product_words:
    en: [watercolor paint, watercolour paint, watercolor set, acrylic paint, oil paint, gouache, paint set, easel, paintbrush, paint by number, painting kit]
    es: [acuarelas, pintura acrílica, pintura al óleo, gouache, caballete, pinceles, témperas, pintar por números]
  queries:
    en: [watercolor paint set, artist brush set, tabletop easel, acrylic paint set]
    es: [set de acuarelas, pinceles de artista, caballete de mesa, pinturas acrílicas]
  child_queries:
    en: [kids paint set, kids easel, rock painting kit]
    es: [pinturas para niños, caballete infantil, kit pintar piedras]
  neighbours: [drawing, art, crafts]

art:
  name: {en: art, es: arte}
  words:
    en: [art, paintings, artwork, artist, artistic, arty, artsy, art history, galleries, art museums, museums, van gogh, monet, frida kahlo, gallery, museum, exhibitions, art school, art student, picasso, banksy, impressionists]
    es: [arte, artista, historia del arte, museos, galerías de arte, bellas artes, exposiciones, museo, dalí]
  product_words:
    en: [art print, art history, art book, art set, art supplies, van gogh, monet, klimt, frida kahlo, matisse, hokusai]
    es: [lámina de arte, historia del arte, libro de arte, bellas artes, van gogh, monet, klimt, frida kahlo]
  queries:
    en: [art history book, museum art print, fine art puzzle, art supplies set]
    es: [libro historia arte, lámina de arte, puzle obra arte, set bellas artes]
  child_queries:
    en: [kids art set, kids art book, kids easel]
    es: [maletín arte niños, libro arte niños, caballete infantil]
  neighbours: [painting, drawing, architecture, photography]

crafts:
  name: {en: crafts, es: manualidades}
  words:
    en: [crafts, crafting, crafty, crafter, arts and crafts, making things, origami, macrame, papercraft, cricut, card making, glue gun, diamond painting, resin art, craft room, craft projects, craft fairs, crafty stuff]
    es: [manualidades, artesanía, artesanías, papiroflexia, hacer cosas a mano, trabajos manuales, hacer cosas con las manos]
  product_words:
    en: [craft kit, crafting, craft supplies, arts and crafts, origami, macrame kit, needle felting, linocut, cricut, quilling]
    es: [manualidades, kit creativo, origami, papiroflexia, kit de macramé, fieltro con aguja, linograbado, cricut]
  queries:
    en: [adult craft kit, block printing kit, needle felting kit, macrame kit]
    es: [kit manualidades adultos, kit de linograbado, kit fieltro aguja, kit de macramé]
  child_queries:
    en: [kids craft kit, kids origami, fuse beads]
    es: [kit manualidades niños, origami para niños, cuentas para planchar]
  neighbours: [jewelry making, painting, embroidery, pottery]

knitting:
  name: {en: knitting, es: tejido de punto}
  words:
    en: [knitting, knits, knit, knitter, yarn, ravelry, knitted]
    es: [tejer, teje, tejiendo, tejedora, tejedor, hacer punto, hace punto, calceta, tricotar]
  product_words:
    en: [knitting, knitter, yarn bowl, skein, stitch marker, circular needle, sock yarn, merino yarn, yarn winder]
    es: [tejer, agujas de punto, agujas circulares, ovillo, madeja, marcadores de puntos, ovilladora, tricotar]
  queries:
    en: [knitting needle set, yarn bowl, merino yarn, knitting bag]
    es: [agujas de tejer, cuenco para ovillos, lana merino ovillos, bolsa para tejer]
  neighbours: [crochet, embroidery, sewing, crafts]

crochet:
  name: {en: crochet, es: ganchillo}
  words:
    en: [crochet, crochets, crocheting, crocheter, amigurumi, granny squares, crocheted]
    es: [ganchillo, hace ganchillo, amigurumis, tejer a crochet, teje a crochet, ganchillera]
  product_words:
    en: [crochet hook, crochet kit, crochet pattern, crocheting, crocheter, amigurumi, granny square, cotton yarn]
    es: [ganchillo, aguja de crochet, kit de crochet, patrones de crochet, amigurumi, trapillo, ovillo de algodón, granny square]
  queries:
    en: [crochet hook set, amigurumi kit, crochet bag organizer, crochet pattern book]
    es: [agujas de ganchillo, kit amigurumi, organizador de ganchillo, libro patrones ganchillo]
  neighbours: [knitting, embroidery, crafts]

sewing:
  name: {en: sewing, es: costura}
  words:
    en: [sewing, sews, sew, seamstress, sewist, dressmaking, quilting, quilter, patchwork, quilts, her own clothes, sewing machine, quilt]
    es: [costura, coser, cose, cosiendo, costurera, modista, corte y confección, máquina de coser, su propia ropa]
  product_words:
    en: [sewing, quilting, fat quarter, fabric scissors, rotary cutter, pincushion, thimble, dressmaking, seam ripper]
    es: [costura, coser, costurero, tijeras de sastre, alfiletero, dedal, cúter rotatorio, descosedor]
  queries:
    en: [fabric scissors, sewing box, fat quarter bundle, rotary cutter set]
    es: [tijeras de sastre, costurero, telas patchwork, cúter rotatorio]
  neighbours: [embroidery, crafts, knitting, fashion]

embroidery:
  name: {en: embroidery, es: bordado}
  words:
    en: [embroidery, embroiders, embroidering, cross stitch, cross stitching, needlepoint, needlework, sashiko, embroider]
    es: [bordado, bordar, borda, bordando, punto de cruz, bordadora]
  product_words:
    en: [embroidery kit, embroidery hoop, embroidery floss, embroidery scissors, cross stitch, needlepoint, needle minder, punch needle, sashiko]
    es: [kit de bordado, bordar, bastidor de bordado, hilo mouliné, punto de cruz, aguja mágica, sashiko, tijeras de bordar]
  queries:
    en: [embroidery kit, embroidery floss set, embroidery hoop stand, cross stitch kit]
    es: [kit de bordado, hilos de bordar, soporte para bastidor, kit punto cruz]
  neighbours: [sewing, crafts, crochet]

pottery:
  name: {en: pottery, es: cerámica}
  words:
    en: [pottery, ceramics, ceramicist, ceramist, clay, wheel throwing, sculpting, potter's wheel, throws pots, ceramic]
    es: [cerámica, alfarería, ceramista, alfarero, alfarera, arcilla, modelar barro, torno]
  product_words:
    en: [pottery tool, pottery kit, pottery wheel, pottery apron, air dry clay, clay tool, underglaze, sculpting, banding wheel]
    es: [alfarería, kit de cerámica, torno de alfarero, arcilla de modelar, herramientas de cerámica, engobe, torneta, ceramista]
  queries:
    en: [pottery tool set, air dry clay, pottery apron, banding wheel]
    es: [herramientas de cerámica, kit de arcilla, delantal de alfarero, torneta cerámica]
  neighbours: [crafts, art, painting]

woodworking:
  name: {en: woodworking, es: carpintería}
  words:
    en: [woodworking, woodwork, woodworker, carpentry, carpenter, whittling, wood carving, woodturning, builds furniture, wood shop, woodshop, lathe, joinery, making furniture, woodcarving, wood working, restores furniture]
    es: [carpintería, carpintero, carpintera, ebanistería, ebanista, tallar madera, talla madera, trabajar la madera, hacer muebles, restaurar muebles, la madera]
  product_words:
    en: [woodworking, woodworker, chisel, whittling, wood carving, hand plane, block plane, pull saw, marking gauge, carpenter]
    es: [carpintería, carpintero, formón, gubia, talla de madera, sierra japonesa, gramil, cepillo de carpintero]
  queries:
    en: [wood chisel set, japanese pull saw, whittling kit, woodworking apron]
    es: [juego de formones, sierra japonesa, kit tallar madera, delantal de carpintero]
  neighbours: [diy, model building, crafts]
  involves: [tools]

diy:
  name: {en: DIY, es: bricolaje}
  words:
    en: [diy, diyer, do it yourself, handyman, home improvement, fixing things, fixes things, tinkering, tinkerer, power tools, tools, renovating, handy, his workshop, home projects, fixing up, home depot, doing up, remodeling, fixer upper]
    es: [bricolaje, manitas, arreglar cosas, arregla cosas, herramientas, reformas, hazlo tú mismo, chapuzas, su taller, mañoso, arreglarlo todo]
  product_words:
    en: [screwdriver, cordless drill, toolbox, tool bag, multitool, tape measure, laser level, stud finder, socket set, wrench, magnetic wristband]
    es: [bricolaje, destornillador, atornillador, taladro, caja de herramientas, multiherramienta, cinta métrica, nivel láser]
  queries:
    en: [ratcheting screwdriver, laser measure, magnetic wristband, multitool]
    es: [destornillador de carraca, medidor láser, pulsera magnética tornillos, multiherramienta]
  neighbours: [woodworking, electronics projects, cars]
  involves: [tools]

photography:
  name: {en: photography, es: fotografía}
  words:
    en: [photography, photographer, taking photos, takes photos, taking pictures, takes pictures, cameras, shoots film, shutterbug, photos, her camera, his camera, dslr, 35mm, polaroids, leica, nikon, film camera, film photography, photograph, photographing]
    es: [fotografía, fotógrafo, fotógrafa, hacer fotos, sacar fotos, tomar fotos, cámaras, fotografiar, fotos, su cámara, réflex]
  product_words:
    en: [photography, photographer, camera strap, camera bag, camera lens, tripod, instant camera, film camera, 35mm film, instax, polaroid, dslr]
    es: [fotografía, fotógrafo, correa de cámara, cámara instantánea, cámara analógica, trípode, instax, polaroid, réflex]
  queries:
    en: [camera strap, travel tripod, instant camera, photography book]
    es: [correa de cámara, trípode de viaje, cámara instantánea, libro de fotografía]
  child_queries:
    en: [kids camera, kids photo album, sun print paper]
    es: [cámara infantil, álbum fotos niños, papel cianotipia]
  neighbours: [art, travel, drones]

calligraphy:
  name: {en: calligraphy, es: caligrafía}
  words:
    en: [calligraphy, calligrapher, lettering, hand lettering, penmanship, fountain pens, typography]
    es: [caligrafía, calígrafo, calígrafa, rotulación, plumas estilográficas, tipografía]
  product_words:
    en: [calligraphy, hand lettering, brush pen, dip pen, fountain pen, wax seal, bottled ink, inkwell]
    es: [caligrafía, lettering, plumilla, pluma estilográfica, sello de lacre, tintero, rotulador pincel, tinta china]
  queries:
    en: [calligraphy set, brush pens, wax seal kit, glass dip pen]
    es: [set de caligrafía, rotuladores lettering, sello de lacre, pluma de cristal]
  neighbours: [journaling, drawing, writing]

jewelry making:
  name: {en: jewelry making, es: creación de bisutería}
  words:
    en: [jewelry making, jewellery making, makes jewelry, makes jewellery, making jewelry, making jewellery, beading, beadwork, friendship bracelets, making bracelets, silversmithing]
    es: [hacer bisutería, hace bisutería, hacer joyas, hace joyas, abalorios, hacer pulseras, hace pulseras, orfebrería]
  product_words:
    en: [jewelry making, jewellery making, beading, bead kit, seed bead, bracelet making, bracelet kit, jewelry pliers, bead loom]
    es: [hacer pulseras, abalorios, kit de bisutería, mostacillas, alicates de bisutería, telar de cuentas, hacer joyas, chaquiras]
  queries:
    en: [jewelry making kit, jewelry pliers set, gemstone beads, metal stamping kit]
    es: [kit de bisutería, alicates de bisutería, cuentas piedras naturales, punzones para metal]
  child_queries:
    en: [bracelet making kit, kids bead set, loom bands]
    es: [kit hacer pulseras, abalorios niños, gomitas para pulseras]
  neighbours: [crafts, jewelry, embroidery]

model building:
  name: {en: model building, es: modelismo}
  words:
    en: [model building, model making, model kits, scale models, builds models, building models, miniatures, airfix, gunpla, warhammer, dioramas, paints minis, paints miniatures, little figures, model planes, model ships, model cars]
    es: [modelismo, maquetas, maquetismo, maquetista, miniaturas, modelos a escala]
  product_words:
    en: [model kit, scale model, airfix, tamiya, revell, gunpla, warhammer, diorama, airbrush, book nook]
    es: [maqueta, modelismo, airfix, tamiya, revell, gunpla, warhammer, diorama, aerógrafo]
  queries:
    en: [scale model kit, wooden mechanical model, model tool kit, book nook kit]
    es: [maqueta para montar, maqueta mecánica madera, herramientas de modelismo, kit book nook]
  neighbours: [lego, woodworking, puzzles, aviation]

journaling:
  name: {en: journaling, es: diarios y papelería}
  words:
    en: [journaling, journalling, bullet journal, bullet journaling, keeps a diary, keeps a journal, stationery, scrapbooking, notebooks, planners, journals, washi tape, her journal, his journal, her diary]
    es: [papelería, escribir un diario, lleva un diario, su diario, libretas, cuadernos, agendas]
  product_words:
    en: [journal, journaling, dotted notebook, washi tape, scrapbook, stationery, diary, weekly planner]
    es: [diario personal, bullet journal, cuaderno punteado, washi tape, scrapbook, papelería, libreta, agenda]
  queries:
    en: [dotted journal, washi tape set, journaling pens, five year diary]
    es: [cuaderno punteado, cintas washi, rotuladores bullet journal, diario cinco años]
  child_queries:
    en: [diary with lock, kids stationery set, gel pens]
    es: [diario con candado, set papelería infantil, bolígrafos de gel]
  neighbours: [writing, calligraphy, crafts]
