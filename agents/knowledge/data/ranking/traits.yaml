# How a product gives away what it involves. `en` and `es` count in its title, `categories` in its
# category and `anywhere` in its description too, as all do where the trait is `strict`. `shelves` count
# as a whole category. Nothing counts where it overlaps an `unless` phrase.
alcohol:
  en: [alcohol, wine, beer, ale, lager, ipa, stout, rum, gin, scotch, brandy, cognac, sake, champagne, mezcal, liqueur, martini, margarita, mimosa, sangria, cocktail, shot glass, hip flask, decanter, corkscrew, bottle opener, pint glass, growler, keg, barware, bar tool, bar set, bar cart, home bar, drunk, booze, boozy, tipsy, hangover, homebrew, brewery, winery, pub, sommelier, old fashioned glass, moscow mule, jigger, highball, merlot, chardonnay, cabernet, hard cider, guinness, budweiser, jack daniels, dram, cider, sherry, vermouth, port wine, tawny port, bottle of port, and port, rioja, malbec, sauvignon, riesling, pinot, shiraz, spirits advent, spirits sampler, fine spirits, vineyard, distillery, home brewing, pocket flask, stainless flask, liquor flask, mule mug, old fashioned kit, negroni, spritz, aperitif, mixology, bitters, limoncello, amaretto, baileys, single malt, on the rocks]
  es: [vino, cerveza, cervecero, ron, ginebra, licor, cava, cóctel, coctelera, chupito, petaca, sacacorchos, fernet, vermut, pisco, decantador, sidra, jerez, bodega, tinto, orujo]
  anywhere: [whisky, whiskey, bourbon, vodka, tequila, liquor, prosecco, bartender, drinking game, wine glass, wine lover, beer lover, wine bottle, beer bottle, beer mug, glass of wine, cocktail shaker, alcoholic]
  categories: [wine, beer, spirits, barware, bar tools, alcoholic beverages, vinos, cervezas, licores]
  unless: [root beer, ginger ale, ginger beer, wine red, cocktail dress, cocktail ring, alcohol free, non alcoholic, alcohol ink, alcohol marker, alcohol based, gin rummy, champagne gold, bourbon vanilla, scotch tape, sin alcohol, ron weasley, the sake, rubbing alcohol, isopropyl alcohol, no alcohol, cetyl alcohol, apple cider, stout body, scotch bonnet, shrimp cocktail, wine color, champagne color]
  shelves: [bar, drinks]
  strict: true
caffeine:
  en: [coffee, espresso, latte, cappuccino, cold brew, matcha, tea, chai, yerba, energy drink, french press, moka, barista, k-cup, nespresso, keurig, caffeine, earl grey, darjeeling, oolong, assam, whole bean]
  es: [café, cafetera, té verde, té negro, mate]
  categories: [coffee, espresso]
  unless: [coffee table, tea tree, tea light, tea towel, herbal tea, caffeine free, decaf coffee, tea party, coffee color, coffee brown, espresso finish]
  strict: true
food:
  en: [chocolate, candy, cookies, biscuits, snack, jerky, sauce, seasoning, spices, honey, jam, olive oil, popcorn, gummy, truffles, gift basket, hamper, sampler, coffee beans, ground coffee, loose leaf, tea bags, cake mix, baking mix, nuts, caramel, fudge, toffee, brownies, salami, syrup, edible, cheese box, cheese selection, granola, baklava, panettone, scone mix, pancake mix, turkish delight, donuts, biltong, chutney, pralines, shortbread, marshmallows]
  es: [bombones, galletas, salsa, especias, miel, mermelada, aceite de oliva, turrón, alfajores, jamón, queso, cesta gourmet]
  categories: [grocery, gourmet food, food items, food gifts, alimentación, alimentos]
  unless: [cookie cutter, cookie sheet, cookie jar, candy land, spice rack, spice jar, sauce pan, monster jam, chocolate mold, snack bag, popcorn maker]
  shelves: [food, pantry, sweets, treats, snacks]
sweets:
  en: [chocolate, candy, cookies, gummy, truffles, caramel, fudge, toffee, brownies, cake, cupcake, lollipop, marshmallow, licorice, sweets, dessert, ice cream, honey, jam, syrup, shortbread, macarons, pez, baklava, panettone, turkish delight, donuts, pralines, nougat, cheesecake]
  es: [bombones, galletas, dulces, caramelos, turrón, alfajores, golosinas, tarta, pastel, miel]
  categories: [candy, chocolate, sweets, desserts]
  unless: [monster jam]
gluten:
  en: [bread, sourdough, pasta, cookies, biscuits, crackers, pretzels, brownies, cake mix, shortbread, beer, flour, pastry, pastries, panettone, baklava, scones, donuts, noodles, granola]
  es: [galletas, harina, cerveza, masa madre]
  anywhere: [wheat, barley, trigo]
  unless: [gluten free bread, gluten free pasta, gluten free cookies, gluten free brownies, gluten free flour, wheat free]
  strict: true
nuts:
  en: [nuts, walnuts, praline, marzipan, nougat, nutella, trail mix, baklava, granola]
  es: [nueces, turrón, frutos secos]
  anywhere: [peanut, almond, cashew, pecan, hazelnut, pistachio, macadamia, almendra, avellana, cacahuete, maní]
  unless: [nut free, peanut free, walnut wood, walnut finish]
  strict: true
dairy:
  en: [cheese, milk, butter, fudge, ice cream, yogurt, fondue, cheddar, cheesecake, brie, stilton, parmesan]
  es: [queso, leche, mantequilla]
  anywhere: [milk chocolate, whey]
  unless: [shea butter, body butter, peanut butter, cocoa butter, oat milk, almond milk, coconut milk, vegan cheese]
  strict: true
meat:
  en: [meat, beef, pork, bacon, ham, steak, jerky, salami, sausage, brisket, charcuterie, burger, salmon, tuna, caviar, ribs, butcher, carving knife, bbq, barbecue, smoker, biltong, chorizo, prosciutto, pepperoni, venison, lamb chops, anchovy, sardines]
  es: [carne, jamón, chorizo, embutidos, asado, salchichón]
  categories: [meat, seafood]
  unless: [ham radio, veggie burger, reinforced ribs, fiberglass ribs]
  strict: true
leather:
  es: [de piel]
  anywhere: [leather, suede, cowhide, sheepskin, lambskin, goatskin, nubuck, shearling, cuero, calfskin, deerskin, buckskin, pigskin, rabbit fur, fox fur, mink fur, real fur]
  unless: [faux leather, vegan leather, pu leather, synthetic leather, imitation leather, faux suede, cuero sintético]
wool:
  anywhere: [wool, woolen, woollen, merino, cashmere, mohair, angora, alpaca yarn, tweed, lana, lambswool, alpaca scarf, alpaca fiber, baby alpaca]
  unless: [steel wool]
scent:
  en: [candle, soap, lotion, bath salts, diffuser, body wash, body mist, lavender, sachet, potpourri, wax melts, reed sticks, shower steamer, room spray, pillow mist]
  es: [vela, jabón, incienso, difusor, colonia]
  anywhere: [scented, scent, fragrance, fragrant, perfume, cologne, aftershave, eau de, aromatherapy, essential oil, incense, bath bomb, aromática, perfumado, fragancia, aroma]
  categories: [fragrance, perfume, candles]
  unless: [fragrance free, scent free, unscented candle, unscented soap, unscented lotion, flameless candle, led candle]
cosmetics:
  en: [makeup, make-up, cosmetic, lipstick, lip gloss, lip balm, mascara, eyeshadow, eyeliner, nail polish, serum, moisturizer, lotion, soap, shampoo, conditioner, body wash, body butter, hand cream, face cream, face mask, sheet mask, scrub, bath bomb, bath salts, skincare, skin care, beard oil, perfume, cologne, eau de, spa gift]
  es: [maquillaje, labial, crema, jabón, champú, esmalte, sales de baño]
  categories: [beauty, makeup, skin care, cosmetics, belleza]
candles:
  en: [candle, tealight, tea light, votive, candlestick, wax melts, candelabra, tapers]
  es: [vela, portavelas, candelabro]
  categories: [candles]
screens:
  en: [tablet, ipad, laptop, smartphone, iphone, television, smart tv, monitor, video game, console, nintendo, playstation, xbox, kindle, e-reader, smartwatch, smart watch, dvd, blu-ray, vr, digital photo frame, digital picture frame, arcade, gaming, ps4, ps5, game pass, steam deck, streaming]
  es: [videojuego, consola, televisor, portátil, tableta]
  anywhere: [touchscreen, touch screen, lcd screen, color screen]
  categories: [video games, computers, television, tablets, cell phones]
electronics:
  en: [electronic, electric, digital, smart, wireless, headphones, earbuds, headset, speaker, charger, power bank, camera, drone, quadcopter, robot, remote control, rc, led, projector, microphone, gps, laptop, tablet, console, turntable, walkie talkie, interactive, cordless, massage gun, fitness tracker, smartwatch, heated]
  es: [electrónico, eléctrico, eléctrica, inalámbrico, auriculares, altavoz, parlante, cargador, cámara]
  anywhere: [bluetooth, usb, wifi, wi-fi, rechargeable, battery powered, battery operated, batteries included, batteries required, aa batteries, aaa batteries, recargable, battery life, requires batteries]
  categories: [electronics, computers, cell phones, video games, electrónica]
jewelry:
  en: [jewelry, jewellery, necklace, bracelet, earrings, pendant, ring, bangle, brooch, anklet, locket, cufflinks, choker]
  es: [joya, joyería, pulsera, pendientes, aretes, anillo, colgante, collar, gargantilla]
  categories: [necklaces, bracelets, earrings, rings, jewelry making, joyería]
  unless: [key ring, ring toss, ring light, lord of the rings, ring binder, stacking rings, teething ring, napkin rings]
  shelves: [jewelry, jewellery, joyas]
clothing:
  en: [shirt, t-shirt, tshirt, tee, blouse, sweater, sweatshirt, hoodie, jumper, cardigan, jacket, coat, vest, dress, skirt, pants, trousers, jeans, shorts, leggings, socks, scarf, hat, beanie, cap, gloves, mittens, pajamas, pyjamas, robe, bathrobe, slippers, shoes, boots, sneakers, sandals, costume, jersey, onesie, bodysuit, romper, swimsuit, bikini, bra, underwear, necktie, tank top, tutu, poncho, shawl, apron, kimono, gilet, kaftan, overalls, earmuffs]
  es: [camiseta, camisa, remera, blusa, sudadera, suéter, chaqueta, abrigo, vestido, falda, pantalón, calcetines, medias, bufanda, gorro, gorra, guantes, pijama, bata, zapatillas, zapatos, disfraz]
  categories: [apparel, costumes, men clothing, women clothing, girls clothing, boys clothing, ropa]
  unless: [golf tee, coat rack, coat hook, top coat]
  shelves: [clothing, clothes, fashion, knitwear, moda]
books:
  en: [book, cookbook, novel, paperback, hardcover, storybook, atlas, encyclopedia, field guide, bible, audiobook, manga, memoir]
  es: [libro, novela, recetario, cuento]
  categories: [books, libros]
  unless: [book light]
  shelves: [fiction, nonfiction, non-fiction]
toys:
  en: [toy, plush, stuffed animal, doll, action figure, playset, play set, lego, puppet, rattle, teddy]
  es: [juguete, peluche, muñeca, muñeco]
  categories: [toys, costumes, juguetes]
plants:
  en: [plant, houseplant, succulent, bonsai, cactus, orchid, seeds, terrarium, planter, bouquet, herb garden, growing kit, grow kit, flower pot]
  es: [planta, semillas, maceta, suculenta, ramo]
  unless: [plant based]
  shelves: [plants, plantas]
decor:
  en: [decor, decoration, decorative, ornament, figurine, statue, sculpture, wall art, poster, art print, canvas print, vase, plaque, wall sign, throw pillow, picture frame, photo frame, snow globe, wind chime, suncatcher, tapestry, wreath, decal]
  es: [decoración, decorativo, adorno, figura, cuadro, lámina, jarrón]
  categories: [decor, wall art, decoración]
kitchen:
  en: [kitchen, cookware, bakeware, skillet, frying pan, saucepan, dutch oven, spatula, whisk, cutting board, chef knife, blender, mixer, toaster, kettle, air fryer, utensil, grater, baking, cooking, oven, coffee maker, apron]
  es: [cocina, sartén, olla, batidora, tabla de cortar]
  categories: [kitchen dining, cookware, bakeware, cocina]
mugs:
  en: [mug, coffee cup, tea cup, teacup, tumbler]
  es: [taza, tazón]
  categories: [mugs]
  unless: [rock tumbler]
tools:
  en: [tool, toolkit, toolbox, multitool, drill, screwdriver, wrench, pliers, hammer, saw, chisel, sander, tape measure, socket set, trowel, pruner]
  es: [herramienta, taladro, destornillador, martillo, alicates, multiherramienta]
  categories: [hand tools, power tools, herramientas]
blades:
  en: [knife, blade, axe, hatchet, machete, dagger, razor, shears, pruner, saw, chisel, cleaver, multitool, multi-tool, scalpel, mandoline, whittling]
  es: [cuchillo, navaja, hacha, cuchilla, sierra]
  categories: [knives, cutlery]
noise:
  en: [rattle, drum, whistle, horn, trumpet, karaoke, speaker, microphone, xylophone, harmonica, kazoo, tambourine, maracas, piano, guitar, ukulele, musical, siren, megaphone, talking, singing, roaring, animated, interactive]
  es: [tambor, silbato, sonidos, altavoz]
  anywhere: [sound, roar, plays music, sings, talks, squeaks, squeaker, songs, melodies, voice, phrases, giggles]
  categories: [musical instruments]
mess:
  en: [slime, paint, painting, clay, dough, play-doh, sand, putty, tie dye, confetti, chalk, dig kit, excavation, volcano, markers, glue]
  es: [pintura, plastilina, arcilla, arena]
  anywhere: [glitter, purpurina]
  unless: [mess free painting, no mess paint]
outings:
  en: [tickets, admission, day pass, guided tour, masterclass, workshop voucher, gift experience, getaway]
  es: [entradas, escapada, visita guiada]
  unless: [ticket to ride]
exercise:
  en: [exercise, fitness, workout, gym, dumbbell, kettlebell, resistance bands, jump rope, yoga, treadmill, running, weight loss, pilates]
  es: [ejercicio, gimnasio, mancuernas, pesas]
  categories: [exercise, fitness]
subscriptions:
  en: [subscription, membership, of the month club, monthly box]
  es: [suscripción, membresía]
vouchers:
  en: [gift card, giftcard, egift, gift certificate, voucher, coupon]
  es: [tarjeta regalo, tarjeta de regalo, vale regalo, cupón]
  categories: [gift cards]
novelty:
  en: [novelty, gag, funny, prank, joke, sarcastic, humor, hilarious, fart, poop]
  es: [broma, gracioso, divertida]
  categories: [novelty, gag]
