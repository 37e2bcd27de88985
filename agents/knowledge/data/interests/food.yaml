cooking:
  name: {en: cooking, es: cocina}
  words:
    en: [cooking, cook, cooks, to cook, home cook, chef, cookery, culinary, cookbooks, recipes, masterchef, in the kitchen, italian food, making pasta, foodie cook, making dinner, cooking shows, food network, dinner parties, homemade pasta, cordon bleu]
    es: [cocinar, cocina, cocinero, cocinera, cocinando, cocinillas, recetas, guisar, los fogones, paellas, culinario, guisa, buena mano en la cocina, en la cocina, hacer de comer, cocinitas]
  product_words:
    en: [cooking, cookbook, chef, skillet, cutting board, apron, spice, olive oil, saucepan, dutch oven, pasta maker, mortar and pestle, kitchen utensil, cookware]
    es: [recetario, chef, sartén, tabla de cortar, delantal, especias, aceite de oliva, cazuela, mortero, utensilios de cocina]
  queries:
    en: [spice gift set, chef knife, cast iron skillet, wooden cutting board, cookbook]
    es: [set de especias, cuchillo de chef, sartén hierro fundido, tabla de cortar, libro de recetas]
  child_queries:
    en: [kids cooking set, kids cookbook, kids chef apron]
    es: [set cocina niños, recetas para niños, delantal chef infantil]
  neighbours: [baking, asian food, barbecue, fine dining]

baking:
  name: {en: baking, es: repostería}
  words:
    en: [baking, bake, bakes, baker, sourdough, cake decorating, bake off, pastry, patisserie, making bread, makes bread, making cakes, makes cakes, cupcakes, making cookies, breadmaking, bread making, macarons, baking bread, cupcake, cakes]
    es: [repostería, hornear, hornea, repostero, repostera, pastelería, masa madre, hacer pan, hace pan, hacer pasteles, hacer tartas, hacer tortas, postres, panadería, tartas, tortas, pasteles, bizcochos, hacer galletas, pastelera, pastelero]
  product_words:
    en: [baking, baker, bakeware, sourdough, rolling pin, cookie cutter, cake pan, piping bag, banneton, cake decorating, stand mixer, cake stand]
    es: [repostería, hornear, masa madre, rodillo de amasar, cortador de galletas, manga pastelera, banneton, pastelería]
  queries:
    en: [baking gift set, sourdough starter kit, cake decorating kit, baking cookbook]
    es: [set de repostería, kit masa madre, kit decorar tartas, libro de repostería]
  child_queries:
    en: [kids baking set, cookie decorating kit, kids baking book]
    es: [set repostería niños, kit decorar galletas, libro repostería infantil]
  neighbours: [cooking, chocolate, pizza]

barbecue:
  name: {en: barbecue, es: barbacoa}
  words:
    en: [barbecue, barbeque, bbq, bbqs, barbecues, barbecuing, grilling, grill, grills, grill master, pitmaster, smoking meat, smokes meat, braai, steak, his smoker, meat smoker, brisket, smoker grill, traeger, weber grill, big green egg, blackstone]
    es: [barbacoa, barbacoas, asado, asados, asador, parrilla, parrillas, parrillero, parrillada, parrilladas, carne asada, carnes asadas, hacer asado, las brasas, ahumados, carnita asada, asadito]
  product_words:
    en: [barbecue, bbq, grill, grilling, meat smoker, meat thermometer, skewer, brisket, steak, dry rub]
    es: [barbacoa, parrilla, asado, parrillero, ahumador, termómetro de carne, brocheta, asador]
  queries:
    en: [bbq tool set, bbq rub set, meat thermometer, grilling cookbook]
    es: [set utensilios barbacoa, especias para barbacoa, termómetro de carne, libro de parrilla]
  neighbours: [cooking, spicy food, pizza]

coffee:
  name: {en: coffee, es: café}
  words:
    en: [coffee, coffees, espresso, barista, latte, lattes, cappuccino, cold brew, pour over, flat white, nespresso, starbucks, aeropress, french press, americano, caffeine addict, mocha, roasts beans]
    es: [café, cafés, cafetero, cafetera, cafecito, café de especialidad, capuchino, expreso, tinto por la mañana, cafelito]
  product_words:
    en: [coffee, espresso, barista, french press, pour over, cold brew, moka pot, milk frother, latte, aeropress]
    es: [café, cafetera, espresso, barista, prensa francesa, molinillo de café, espumador de leche, capuchino]
  queries:
    en: [coffee sampler gift, pour over set, coffee grinder, french press]
    es: [café especialidad regalo, cafetera de goteo, molinillo de café, prensa francesa]
  neighbours: [chocolate, tea, baking]
  involves: [caffeine]

tea:
  name: {en: tea, es: té}
  words:
    en: [tea, teas, tea drinker, matcha, chai, cuppa, oolong, earl grey, herbal tea, afternoon tea, cup of tea, cups of tea, teapots, green tea, loose leaf]
    es: [el té, del té, al té, tomar té, toma té, de té, té verde, los tés, infusiones, tisanas, teteras, tés, tecito, tecitos]
  product_words:
    en: [tea, teapot, teacup, matcha, chai, oolong, tea infuser, loose leaf, rooibos]
    es: [tetera, infusor, matcha, infusiones, té verde, té negro, juego de té, rooibos, de té]
  queries:
    en: [tea sampler gift, teapot with infuser, matcha set, loose leaf tea]
    es: [surtido de tés, tetera con infusor, set de matcha, té a granel]
  neighbours: [self-care, coffee, baking]

wine:
  name: {en: wine, es: vino}
  words:
    en: [wine, wines, sommelier, oenophile, vineyards, wineries, champagne, prosecco, pinot, merlot, chardonnay, cabernet, bubbly, red wine, white wine, burgundy, bordeaux, sauvignon, riesling, shiraz, chianti, rosé wine, napa, winery, wino, sherry, glass of red, vineyard, wine cellar]
    es: [vino, vinos, enología, sumiller, malbec, rioja, vino tinto, viñedos, cava, champán, ribera del duero, vinito, vinitos, bodegas, carménère, albariño, catas, tintos, ribera, un buen tinto]
  product_words:
    en: [wine, corkscrew, decanter, sommelier, champagne, wine aerator, prosecco, cabernet, pinot]
    es: [vino, sacacorchos, decantador, sumiller, champán, aireador de vino, cava, malbec]
  queries:
    en: [wine gift set, wine decanter, wine glasses, wine aerator]
    es: [set de vino, decantador de vino, copas de vino, aireador de vino]
  neighbours: [cheese, fine dining, cocktails]
  involves: [alcohol]

beer:
  name: {en: beer, es: cerveza}
  words:
    en: [beer, beers, craft beer, ipa, ipas, real ale, ales, lager, homebrew, homebrewing, home brewing, breweries, guinness, ale, pint, stout, pilsner, brewery, brews his own, brews her own, cider, microbrews]
    es: [cerveza, cervezas, cervecero, cervecera, birra, birras, chelas, cerveza artesanal, cervecita, cervecitas, cheves, cañas, polas, sidra]
  product_words:
    en: [beer, ipa, ale, lager, pint glass, growler, homebrew, brewery, bottle opener]
    es: [cerveza, cervecero, birra, jarra de cerveza, abrebotellas, destapador, growler, lúpulo]
  queries:
    en: [craft beer gift, beer glass set, beer making kit, beer growler]
    es: [pack cervezas artesanales, vasos de cerveza, kit hacer cerveza, jarra de cerveza]
  neighbours: [barbecue, whisky, cheese]
  involves: [alcohol]

whisky:
  name: {en: whisky, es: whisky}
  words:
    en: [whisky, whiskey, whiskies, whiskeys, bourbon, scotch, single malt, single malts, islay, jack daniels, dram, speyside, rye whiskey, laphroaig, macallan]
    es: [whisky, güisqui, whiskys, wiski, whisky de malta, whisky escocés]
  product_words:
    en: [whisky, whiskey, bourbon, scotch whisky, single malt, glencairn, hip flask, rocks glass]
    es: [whisky, whiskey, bourbon, güisqui, petaca, licorera, single malt, glencairn]
  queries:
    en: [whiskey glass set, whisky tasting set, whiskey decanter, whiskey stones]
    es: [vasos de whisky, set cata whisky, licorera de whisky, piedras para whisky]
  neighbours: [cocktails, beer, chocolate]
  involves: [alcohol]

cocktails:
  name: {en: cocktails, es: coctelería}
  words:
    en: [cocktails, cocktail, mixology, mixologist, bartending, gin, tequila, rum, vodka, martinis, negroni, negronis, mezcal, g&t, margaritas, aperol, gin and tonic, old fashioneds, martini, margarita, spritz, mojito, cognac, brandy]
    es: [cócteles, cóctel, coctelería, tragos, gin tonic, gin tonics, ginebra, el ron, vermut, fernet, mojitos, pisco, cubatas, piscola, ron, daiquiris]
  product_words:
    en: [cocktail, bartender, jigger, muddler, martini, gin, tequila, bitters, margarita, mixology, barware]
    es: [cóctel, coctelera, coctelería, ginebra, gin tonic, tequila, vermut, mezcal, bartender]
  queries:
    en: [cocktail shaker set, cocktail recipe book, coupe glasses, cocktail bitters set]
    es: [set de coctelería, libro de cócteles, copas de cóctel, botánicos gin tonic]
  neighbours: [whisky, wine, fine dining]
  involves: [alcohol]

chocolate:
  name: {en: chocolate, es: chocolate}
  words:
    en: [chocolate, chocolates, chocoholic, cocoa, dark chocolate, pralines, choc, hot chocolate]
    es: [chocolate, chocolates, bombones, cacao, chocolatero, chocolatera, chocolatinas]
  product_words:
    en: [chocolate, cocoa, cacao, praline, chocolate truffle, bonbon, fudge, brownie]
    es: [chocolate, cacao, bombón, bombones, praliné, trufas de chocolate, chocolatina, brownie]
  queries:
    en: [chocolate gift box, chocolate tasting set, hot chocolate gift, truffle making kit]
    es: [caja de bombones, cata de chocolate, chocolate caliente regalo, kit hacer bombones]
  child_queries:
    en: [chocolate making kit, hot chocolate bombs, chocolate figures]
    es: [kit chocolate niños, bombas de chocolate, figuras de chocolate]
  neighbours: [candy, baking, coffee]
  involves: [food, sweets]

cheese:
  name: {en: cheese, es: queso}
  words:
    en: [cheese, cheeses, charcuterie, cheesemaking, fondue, brie, cheddar, raclette]
    es: [queso, quesos, quesero, quesera, tablas de quesos, embutidos, picadas]
  product_words:
    en: [cheese, charcuterie, fondue, raclette, brie, cheddar, cheesemaking, camembert]
    es: [queso, quesos, quesera, fondue, raclette, manchego, camembert, tabla de picada]
  queries:
    en: [cheese board set, cheese gift basket, cheese making kit, fondue set]
    es: [tabla de quesos, lote de quesos, kit hacer queso, set de fondue]
  neighbours: [wine, fine dining, cooking]
  involves: [dairy]

spicy food:
  name: {en: spicy food, es: comida picante}
  words:
    en: [spicy food, spicy, hot sauce, hot sauces, chillies, chilies, chilli sauce, chili sauce, hot ones, hot peppers, mexican food, curries, indian food, tacos, curry, sriracha, jalapenos, habaneros, chilli, chili peppers]
    es: [picante, picantes, comida picante, salsas picantes, chiles, guindillas, ají, comida mexicana, enchiloso]
  product_words:
    en: [hot sauce, spicy, chili, chilli, habanero, jalapeno, sriracha, ghost pepper, chipotle]
    es: [picante, salsa picante, habanero, jalapeño, guindilla, ají, chipotle, sriracha]
  queries:
    en: [hot sauce set, hot sauce kit, chili growing kit, chili crisp]
    es: [set salsas picantes, kit salsa picante, kit cultivo chiles, aceite picante]
  neighbours: [cooking, barbecue, asian food]
  involves: [food]

fine dining:
  name: {en: fine dining, es: gastronomía}
  words:
    en: [fine dining, foodie, foodies, gourmet, restaurants, eating out, dining out, michelin, tasting menus, good food, loves food, gastronomy, brunch, nice meals, fancy meals, food lover, trying new foods]
    es: [gastronomía, restaurantes, alta cocina, sibarita, buen comer, comer bien, comer fuera, salir a comer, salir a cenar, buena comida, tapas, comidista, comilón, comilona]
  product_words:
    en: [gourmet, truffle oil, caviar, saffron, balsamic, michelin, delicatessen, food hamper]
    es: [gourmet, aceite de trufa, caviar, azafrán, balsámico, michelin, delicatessen, jamón ibérico]
  queries:
    en: [gourmet gift basket, truffle gift set, aged balsamic vinegar, finishing salt set]
    es: [cesta gourmet, set de trufa, vinagre balsámico añejo, sales gourmet]
  neighbours: [cooking, wine, cheese]
  involves: [food]

pizza:
  name: {en: pizza, es: pizza}
  words:
    en: [pizza, pizzas, pizza making, pizza oven, ooni, pizzaiolo]
    es: [pizza, pizzas, pizzero, pizzera, hacer pizza, horno de pizza]
  product_words:
    en: [pizza, pizza stone, pizza peel, pizza cutter, pizza oven, pizza steel, pizzeria, ooni]
    es: [pizza, piedra para pizza, pala de pizza, cortapizzas, horno de pizza, pizzero, pizzería]
  queries:
    en: [pizza stone set, pizza making kit, pizza peel, pizza cookbook]
    es: [piedra para pizza, kit hacer pizza, pala de pizza, libro de pizzas]
  child_queries:
    en: [kids pizza kit, pizza play set, pizza game]
    es: [kit pizza niños, pizza de juguete, juego de pizza]
  neighbours: [cooking, baking, barbecue]

asian food:
  name: {en: asian food, es: cocina asiática}
  words:
    en: [asian food, asian cooking, sushi, ramen, dumplings, japanese food, korean food, thai food, chinese food, dim sum, kimchi, noodles, japanese cooking]
    es: [comida asiática, cocina asiática, comida japonesa, cocina japonesa, comida china, comida coreana, comida tailandesa, sushi, ramen]
  product_words:
    en: [sushi, ramen, wok, chopsticks, dumpling, bamboo steamer, kimchi, miso, bento, matcha]
    es: [sushi, ramen, wok, palillos chinos, gyoza, vaporera de bambú, kimchi, miso, bento]
  queries:
    en: [sushi making kit, ramen bowl set, carbon steel wok, bamboo steamer]
    es: [kit de sushi, cuencos de ramen, wok de acero, vaporera de bambú]
  neighbours: [cooking, spicy food, tea]

plant-based cooking:
  name: {en: plant-based cooking, es: cocina vegetal}
  words:
    en: [plant-based cooking, plant based, vegan cooking, vegetarian cooking, vegan food, vegetarian food, vegan recipes, vegan baking, healthy eating, tofu, smoothies, ottolenghi]
    es: [cocina vegana, cocina vegetariana, comida vegana, comida vegetariana, recetas veganas, comida sana, comida saludable, cocina vegetal]
  product_words:
    en: [vegan cookbook, vegetarian, plant based, tofu, spiralizer, nut milk, sprouting, smoothie, vegan snack]
    es: [recetas veganas, cocina vegana, vegetariano, tofu, espiralizador, leche vegetal, germinador, batidos]
  queries:
    en: [vegan cookbook, tofu press, vegan snack box, sprouting kit]
    es: [libro cocina vegana, prensa de tofu, caja snacks veganos, kit de germinados]
  neighbours: [cooking, asian food, sustainability]

yerba mate:
  name: {en: yerba mate, es: mate}
  words:
    en: [yerba mate, drinks mate, drinking mate, mate gourd, chimarrao, mate tea]
    es: [yerba, tomar mate, toma mate, el mate, del mate, al mate, los mates, matero, matera, matear, cebar, tereré]
  product_words:
    en: [yerba mate, yerba, mate gourd, bombilla, mate cup, mate straw]
    es: [yerba, matero, matera, yerbera, mate imperial, mate de calabaza, bombilla de mate, termo matero]
  queries:
    en: [yerba mate set, mate gourd, yerba mate sampler, mate thermos]
    es: [set matero, mate de calabaza, yerba mate premium, termo matero]
  neighbours: [tea, coffee, barbecue]
  involves: [caffeine]

candy:
  name: {en: candy, es: golosinas}
  words:
    en: [candy, candies, sweets, sweet tooth, gummies, gummy bears, lollies, licorice, liquorice, haribo, jelly beans]
    es: [golosinas, dulces, chuches, chucherías, caramelos, gominolas, gomitas, goloso, golosa, alfajores]
  product_words:
    en: [candy, gummy, sweets, lollipop, licorice, jelly bean, toffee, marshmallow, taffy]
    es: [golosinas, chuches, caramelos, gominolas, gomitas, piruleta, regaliz, alfajor]
  queries:
    en: [candy gift box, retro sweets, japanese candy box, gummy making kit]
    es: [caja de golosinas, caramelos retro, dulces japoneses, kit hacer gominolas]
  child_queries:
    en: [candy making kit, candy dispenser, candy gift box]
    es: [fábrica de chuches, dispensador de caramelos, caja de golosinas]
  neighbours: [chocolate, baking]
  involves: [food, sweets]
