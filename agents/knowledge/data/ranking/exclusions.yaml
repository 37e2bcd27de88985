# What each thing to avoid rules out. `names` are other ways to say it; `words` count anywhere in a
# gift's text; with `free_from`, food (or whatever `doubtful` names) is out unless it says one of those.
# An interest's key needs no entry, and anything else is looked for as it was written.
alcohol: {names: [booze, drinking, drink, liquor, spirits, alcoholic drinks, bebidas alcohólicas], traits: [alcohol], interests: [wine, beer, whisky, cocktails]}
caffeine: {names: [cafeína], traits: [caffeine], interests: [coffee, yerba mate]}
food: {names: [edibles, snacks, comida], traits: [food, sweets]}
sweets: {names: [sugar, candy, desserts, diabetes, diabetic, dulces, azúcar], traits: [sweets], interests: [candy, chocolate]}
gluten: {names: [wheat, celiac, coeliac], traits: [gluten], interests: [beer], free_from: [gluten free, sin gluten, sin tacc]}
nuts: {names: [peanuts, tree nuts, nut allergy, frutos secos], traits: [nuts], free_from: [nut free, sin frutos secos]}
dairy: {names: [lactose, milk, lácteos, lactosa], traits: [dairy], interests: [cheese], free_from: [dairy free, vegan, vegano, sin lácteos]}
meat: {names: [vegetarian, pork, beef, carne, cerdo], traits: [meat], interests: [hunting]}
animal products:
  names: [vegan, non-vegan, vegano, vegana, productos animales]
  traits: [meat, dairy, leather, wool]
  interests: [hunting, fishing, cheese]
  words: [honey, beeswax, silk, goose down, duck down, eggs, gelatin, lanolin, boar bristle, badger, pearl, goat milk, feathers, bone china, ox horn, buffalo horn, miel, cera de abeja, seda]
  free_from: [vegan, plant based, vegano]
leather: {names: [cuero, piel], traits: [leather]}
wool: {names: [lana], traits: [wool]}
scent: {names: [scented, fragrance, smells, strong smells, smellies, scented things, aromas, olores], traits: [scent], interests: [perfume], doubtful: cosmetics, free_from: [unscented, fragrance free, scent free, sin perfume]}
perfume: {names: [cologne, aftershave, colonia], interests: [perfume], words: [perfume, cologne, aftershave, eau de]}
cosmetics: {names: [toiletries, beauty products, bath products, soaps, lotions, cosméticos, cremas], traits: [cosmetics], interests: [makeup, skincare]}
candles: {names: [velas], traits: [candles]}
screens: {names: [screen time, pantallas], traits: [screens]}
electronics: {names: [technology, tech, gadgets, electronic, devices, batteries, tecnología, electrónica], traits: [electronics, screens]}
jewelry: {names: [jewellery, joyas, joyería], traits: [jewelry]}
clothing: {names: [clothes, apparel, ropa], traits: [clothing]}
books: {names: [libros], traits: [books]}
toys: {names: [juguetes], traits: [toys]}
plants: {names: [plantas], traits: [plants], interests: [houseplants]}
decor: {names: [decorations, ornaments, knick-knacks, trinkets, clutter, home decor, adornos, decoración], traits: [decor]}
kitchen: {names: [kitchenware, kitchen gadgets, cookware], traits: [kitchen]}
mugs: {names: [tazas], traits: [mugs]}
tools: {names: [power tools, herramientas], traits: [tools]}
blades: {names: [knives, sharp things, sharp objects, cuchillos], traits: [blades]}
noise: {names: [noisy, loud, noisy toys, loud toys, ruido], traits: [noise]}
mess: {names: [messy, messy things], traits: [mess], words: [chemistry, experiments, science kit, science lab, crystal growing, dye, ink pad, experimentos]}
outings: {names: [experiences, tickets, going out, events, experiencias, entradas], traits: [outings]}
exercise: {names: [workouts, exercise equipment, ejercicio], traits: [exercise], interests: [fitness]}
subscriptions: {names: [memberships, suscripciones], traits: [subscriptions]}
vouchers: {names: [gift cards, gift certificates, coupons, cash, money, tarjetas regalo, vales], traits: [vouchers]}
novelty: {names: [gag gifts, joke gifts, jokes, gimmicks, bromas], traits: [novelty]}
weapons: {names: [guns, toy guns, violence, armas], words: [gun, blaster, nerf, rifle, pistol, sword, dagger, weapon, crossbow, lightsaber, shooter, launcher, darts, cannon, slingshot, missile, bow and arrow, pistola, espada]}
kindle: {names: [e-reader, ereader, kobo], words: [kindle, e-reader, ereader, kobo, lector de libros electrónicos]}
glitter: {names: [purpurina, brillantina], words: [glitter, glittery, sparkle, sparkly, shimmering, sequin, purpurina, brillantina]}
small parts: {names: [small pieces, choking hazards, piezas pequeñas], words: [small parts, choking hazard, beads, marbles, piezas pequeñas]}
cookbooks: {names: [recipe books, recetarios], words: [cookbook, recipe, recetas, recetario]}
shellfish: {names: [seafood, marisco], words: [shellfish, shrimp, prawn, lobster, crab, oyster, seafood, sushi, marisco]}
appliances: {names: [electrodomésticos], words: [blender, mixer, toaster, air fryer, vacuum, coffee maker, espresso machine, waffle maker, electric kettle, slow cooker, microwave, fridge, appliance, countertop]}
plastic: {names: [plástico], words: [plastic, pvc, vinyl figure, lego, duplo, playmobil, barbie, nerf, funko, action figure, plástico], doubtful: toys, free_from: [wooden, wood, cotton, wool, felt, plush, cardboard, natural rubber, madera, algodón]}
sports: {names: [sport, deportes], interests: [soccer, football, basketball, baseball, tennis, padel, pickleball, golf, cricket, rugby, hockey, volleyball, table tennis, motorsport]}
games: {names: [juegos], interests: [gaming, board games, card games, chess, tabletop rpg]}
video games: {names: [videojuegos], interests: [gaming]}
music: {interests: [guitar, piano, drums, singing, vinyl records, rock music, jazz, classical music, hip hop, kpop, music production]}
crafts: {interests: [knitting, crochet, sewing, embroidery, jewelry making]}
pets: {names: [mascotas], interests: [dogs, cats, aquariums]}
religion: {names: [religious], interests: [faith]}
dvds: {names: [blu-rays], words: [dvd, blu-ray]}
