# Model-written requests, as profiles: reading them from text is measured apart. `days` is the
# time left. `impossible` marks those that no honest answer can fill.
tuning:
  t01: {relationship: niece, age: 6, interests: [unicorns], budget_max: 25}
  t02: {relationship: father, interests: [gardening], budget_max: 50}
  t03: {relationship: colleague, interests: [coffee], budget_max: 30}
  t04: {relationship: uncle, age: 58, interests: [beekeeping], budget_max: 60}
  t05: {relationship: girlfriend, age: 24, interests: [yoga, coffee], budget_max: 40, days: 5}
  t06: {relationship: brother, interests: [fishing, beer], budget_max: 50}
  t07: {relationship: mother-in-law, budget_max: 150, avoid: [alcohol, vouchers, clothing, cosmetics, outings]}
  t08: {relationship: mother, age: 89, interests: [chocolate], avoid: [clothing], budget_max: 50}
  t09: {relationship: father, interests: [reading, baking], avoid: [barbecue, tools], budget_max: 60}
  t10: {relationship: husband, age: 40, interests: [coffee, skiing], avoid: [golf], budget_max: 1500}
  t11: {relationship: neighbor, interests: [gardening], avoid: [gluten], budget_max: 10, currency: GBP, country: GB}
  t12: {relationship: nephew, age: 11, budget_max: 30}
  t13: {relationship: son, age: 4, interests: [dinosaurs], budget_max: 30, avoid: [noise]}
  t14: {relationship: daughter, age: 9, interests: [drawing, horses], budget_max: 35, avoid: [glitter, slime]}
  t15: {relationship: nephew, age: 0, budget_max: 40}
  t16: {relationship: granddaughter, age: 2, interests: [animals], budget_max: 25}
  t17: {relationship: son, age: 15, interests: [gaming], budget_max: 60}
  t18: {relationship: daughter, age: 16, interests: [makeup, music], budget_max: 45}
  t19: {relationship: wife, interests: [cooking], budget_max: 100, avoid: [animal products]}
  t20: {relationship: father, interests: [has everything], budget_max: 80, avoid: [alcohol]}
  t21: {relationship: boss, budget_max: 25}
  t22: {relationship: teacher, budget_max: 20, avoid: [mugs, candles]}
  t23: {relationship: friend, interests: [board games], budget_max: 45}
  t24: {relationship: grandmother, age: 78, interests: [puzzles, birdwatching], budget_max: 40}
  t25: {relationship: boyfriend, age: 28, interests: [star wars], budget_max: 70}
  t26: {relationship: sister, age: 31, interests: [reading], avoid: [kindle], budget_max: 35}
  t27: {interests: [laptop], wanted: [laptop], budget_max: 5, days: 1, impossible: true}
  t28: {relationship: brother, age: 22, interests: [headphones], wanted: [headphones], budget_max: 80}
  t29: {relationship: friend, interests: [dogs], budget_max: 30}
  t30: {relationship: aunt, interests: [cats, tea], budget_max: 35}
  t31: {relationship: father, age: 62, interests: [woodworking], budget_max: 90}
  t32: {relationship: grandson, age: 8, interests: [lego, space], budget_max: 50}
  t33: {relationship: daughter, age: 10, interests: [science], budget_max: 40, avoid: [screens]}
  t34: {relationship: husband, interests: [barbecue, football], budget_max: 60, avoid: [alcohol]}
  t35: {relationship: mother, interests: [knitting], budget_max: 40, avoid: [wool]}
  t36: {relationship: friend, age: 35, interests: [hiking, photography], budget_max: 75, days: 1}
  t37: {relationship: sister, interests: [skincare], budget_max: 50, avoid: [scent]}
  t38: {relationship: father, interests: [cars], budget_max: 45}
  t39: {relationship: nephew, age: 5, interests: [toy vehicles, superheroes], budget_max: 20}
  t40: {relationship: friend, occasion: housewarming, budget_max: 60}
  t41: {relationship: mother, age: 60, interests: [cooking, travel], budget_max: 40, currency: EUR, country: ES, language: es}
  t42: {relationship: son, age: 7, interests: [soccer], budget_max: 600, currency: MXN, country: MX, language: es}
  t43: {relationship: boyfriend, interests: [guitar], budget_max: 55}
  t44: {relationship: friend, interests: [kintsugi], budget_max: 50}
  t45: {relationship: wife, occasion: anniversary, interests: [jewelry], budget_min: 50, budget_max: 150}
  t46: {relationship: niece, age: 12, interests: [harry potter], budget_max: 30}
  t47: {relationship: grandfather, age: 81, interests: [history, trains], budget_max: 60, avoid: [electronics]}
  t48: {relationship: brother, age: 19, interests: [fitness, technology], budget_max: 50}
  t49: {relationship: friend, interests: [wine, cheese], budget_max: 45}
  t50: {relationship: daughter, age: 3, interests: [princesses, music], budget_max: 30}
  t51: {relationship: father, interests: [golf], budget_max: 35}
  t52: {relationship: cousin, age: 14, interests: [anime, drawing], budget_max: 25}
  t53: {relationship: mother, interests: [faith, flowers], budget_max: 30}
  t54: {relationship: friend, interests: [camping], budget_max: 60, avoid: [blades]}
  t55: {relationship: girlfriend, occasion: "valentine's day", budget_max: 70, avoid: [electronics, jewelry]}
  t56: {relationship: nephew, age: 7, interests: [pokemon], budget_max: 30}
  t57: {relationship: mother, age: 66, interests: [painting], budget_max: 55}
  t58: {relationship: husband, age: 45, interests: [whisky, history], budget_max: 90}
  t59: {relationship: coworker, interests: [houseplants], budget_max: 15}
  t60: {relationship: daughter, age: 5, interests: [mermaids], budget_max: 22, avoid: [glitter]}
  t61: {relationship: father, age: 70, interests: [fishing, diy], budget_max: 45, avoid: [electronics]}
  t62: {relationship: girlfriend, age: 27, interests: [running, chocolate], budget_max: 50, avoid: [nuts]}
  t63: {relationship: son, age: 13, interests: [basketball], budget_max: 40}
  t64: {relationship: friend, age: 33, interests: [tabletop rpg, fantasy], budget_max: 60}
  t65: {relationship: granddaughter, age: 1, budget_max: 30, avoid: [noise]}
  t66: {relationship: wife, age: 52, interests: [self-care, sleep], budget_max: 120, avoid: [scent]}
  t67: {relationship: brother, age: 26, interests: [cycling], budget_max: 35, currency: GBP, country: GB}
  t68: {relationship: grandfather, age: 84, budget_max: 50, avoid: [sweets, electronics]}
  t69: {relationship: niece, age: 8, interests: [crafts, cats], budget_max: 20}
  t70: {relationship: boss, interests: [wine], budget_max: 40}
  t71: {relationship: sister, age: 17, interests: [kpop, fashion], budget_max: 30}
  t72: {relationship: uncle, interests: [aviation], budget_max: 70}
  t73: {relationship: son, age: 3, interests: [trains], budget_max: 45}
  t74: {relationship: friend, interests: [cocktails, jazz], budget_max: 65, days: 2}
  t75: {relationship: mother-in-law, interests: [sewing, tea], budget_max: 45, avoid: [caffeine]}
  t76: {relationship: boyfriend, age: 23, interests: [superheroes, movies], budget_max: 35, avoid: [clothing]}
  t77: {relationship: daughter, age: 11, interests: [magic tricks, reading], budget_max: 30}
  t78: {relationship: father, interests: [chess], budget_max: 50, currency: EUR, country: ES, language: es}
  t79: {relationship: friend, occasion: wedding, budget_min: 60, budget_max: 150}
  t80: {relationship: aunt, age: 59, interests: [home decor], budget_max: 40, avoid: [candles]}
  t81: {relationship: nephew, age: 9, interests: [robots, minecraft], budget_max: 45, avoid: [screens]}
  t82: {relationship: husband, interests: [speaker], wanted: [speaker], budget_max: 100}
  t83: {relationship: daughter, age: 14, interests: [bike], wanted: [bike], budget_max: 15, impossible: true}
  t84: {relationship: coworker, occasion: secret santa, budget_max: 10}
  t85: {relationship: wife, interests: [baking, gardening], budget_max: 75, avoid: [gluten]}
  t86: {relationship: son, age: 20, interests: [music production], budget_max: 110}
  t87: {relationship: goddaughter, age: 4, interests: [dolls, sea life], budget_max: 25, currency: CAD, country: CA}
  t88: {relationship: friend, interests: [spicy food, asian food], budget_max: 40, avoid: [animal products]}
  t89: {relationship: mother, interests: [has everything], budget_max: 200, avoid: [decor]}
  t90: {relationship: brother, age: 34, interests: [motorsport], budget_max: 55}
  t91: {relationship: grandson, age: 6, interests: [pirates], budget_max: 20, avoid: [weapons]}
  t92: {relationship: girlfriend, interests: [writing, poetry], budget_max: 800, currency: MXN, country: MX, language: es}
  t93: {relationship: father-in-law, age: 64, interests: [sailing], budget_max: 80, avoid: [alcohol, leather]}
  t94: {relationship: niece, age: 15, budget_max: 35}
  t95: {relationship: friend, interests: [lacrosse], budget_max: 40}
  t96: {relationship: sister, age: 38, interests: [disney], budget_max: 45}
  t97: {relationship: son, age: 10, interests: [space, insects], budget_max: 35}
  t98: {relationship: teacher, interests: [reading, coffee], budget_max: 12}
  t99: {relationship: husband, age: 60, occasion: retirement, budget_max: 150, avoid: [golf]}
  t100: {relationship: cousin, age: 29, interests: [diving, travel], budget_max: 60}
  t101: {relationship: daughter, age: 7, interests: [ballet, singing], budget_max: 30, currency: EUR, country: ES, language: es}
  t102: {relationship: friend, interests: [true crime, card games], budget_max: 25}
  t103: {relationship: mother, age: 72, interests: [dogs, nature], budget_max: 35, avoid: [food]}
  t104: {relationship: brother, age: 16, interests: [skateboarding, drones], budget_max: 70}
  t105: {relationship: partner, age: 41, interests: [programming, science fiction], budget_max: 60, days: 1}
  t106: {relationship: father, age: 57, interests: [barbecue, whisky], budget_max: 70, avoid: [alcohol]}
  t107: {relationship: daughter, age: 8, interests: [sea life], budget_max: 28}
  t108: {relationship: mother, age: 63, interests: [birdwatching, tea], budget_max: 45}
  t109: {relationship: nephew, age: 3, interests: [dinosaurs, toy vehicles], budget_max: 35}
  t110: {relationship: girlfriend, age: 29, interests: [baking, chocolate], budget_max: 55, avoid: [animal products]}
  t111: {relationship: coworker, occasion: farewell, budget_max: 35, avoid: [alcohol, food]}
  t112: {relationship: brother, age: 17, interests: [music, gaming], budget_max: 45}
  t113: {relationship: grandmother, age: 82, interests: [cats, knitting], budget_max: 30}
  t114: {relationship: son, age: 6, interests: [superheroes], budget_max: 25, avoid: [weapons, noise]}
  t115: {relationship: wife, age: 38, interests: [yoga, skincare], budget_max: 90}
  t116: {relationship: niece, age: 0, occasion: baptism, budget_max: 60}
  t117: {relationship: husband, age: 52, interests: [diy, cars], budget_max: 130}
  t118: {relationship: friend, age: 26, interests: [anime, asian food], budget_max: 35}
  t119: {relationship: daughter, age: 12, interests: [painting, dogs], budget_max: 40}
  t120: {relationship: father-in-law, age: 71, interests: [golf, puzzles], budget_max: 50, currency: GBP, country: GB}
  t121: {relationship: sister, age: 34, interests: [wine, travel], budget_max: 60, avoid: [decor]}
  t122: {relationship: grandson, age: 9, interests: [star wars, lego], budget_max: 55}
  t123: {relationship: boyfriend, age: 31, interests: [camping, coffee], budget_max: 65, days: 2}
  t124: {relationship: teacher, interests: [gardening], budget_max: 22}
  t125: {relationship: mother, age: 55, interests: [jewelry, flowers], budget_max: 50, currency: EUR, country: ES, language: es}
  t126: {relationship: son, age: 11, interests: [science, rocks and fossils], budget_max: 35, avoid: [mess]}
  t127: {relationship: uncle, age: 66, interests: [has everything], budget_max: 45, avoid: [food, alcohol]}
  t128: {relationship: granddaughter, age: 5, interests: [princesses, crafts], budget_max: 20, avoid: [glitter]}
  t129: {relationship: friend, age: 44, interests: [harry potter, candles], budget_max: 40}
  t130: {relationship: wife, interests: [necklace], wanted: [necklace], budget_max: 120}
  t131: {relationship: brother, age: 28, interests: [tennis, fitness], budget_max: 45}
  t132: {relationship: nephew, age: 1, interests: [animals], budget_max: 22, avoid: [electronics]}
  t133: {relationship: aunt, age: 61, interests: [cooking], budget_max: 700, currency: MXN, country: MX, language: es, avoid: [blades]}
  t134: {relationship: daughter, age: 15, interests: [photography, makeup], budget_max: 55}
  t135: {relationship: father, age: 68, interests: [model building, history], budget_max: 60}
  t136: {relationship: neighbor, occasion: thank you, budget_max: 25, avoid: [nuts]}
  t137: {relationship: son, age: 4, interests: [music, stuffed animals], budget_max: 30}
  t138: {relationship: friend, age: 39, interests: [beer, board games], budget_max: 50, currency: CAD, country: CA}
  t139: {relationship: niece, age: 10, interests: [slime, unicorns], budget_max: 25}
  t140: {relationship: grandfather, age: 77, interests: [chess, classical music], budget_max: 70, avoid: [screens]}
  t141: {relationship: sister, age: 24, occasion: graduation, budget_max: 100}
  t142: {relationship: son, age: 16, interests: [console], wanted: [console], budget_max: 20, impossible: true}
  t143: {relationship: mother, age: 49, interests: [sleep, reading], budget_max: 65, avoid: [electronics, scent]}
  t144: {relationship: boyfriend, age: 35, interests: [spicy food, barbecue], budget_max: 40, avoid: [meat]}
  t145: {relationship: goddaughter, age: 7, interests: [horses, puzzles], budget_max: 25, currency: EUR, country: ES, language: es}
  t146: {relationship: friend, age: 30, interests: [juggling], budget_max: 35}
  t147: {relationship: husband, age: 43, interests: [vinyl records, rock music], budget_max: 80}
  t148: {relationship: nephew, age: 13, interests: [soccer, technology], budget_max: 35}
  t149: {relationship: daughter, age: 2, interests: [dolls], budget_max: 30}
  t150: {relationship: boss, age: 50, interests: [writing, tea], budget_max: 45}
  t151: {relationship: cousin, age: 20, interests: [cocktails, dance], budget_max: 40}
  t152: {relationship: mother-in-law, age: 69, interests: [home decor, art], budget_max: 75}
  t153: {relationship: grandson, age: 7, budget_max: 20, avoid: [screens, plastic]}
  t154: {relationship: father, age: 59, interests: [fashion, watches], budget_max: 110}
  t155: {relationship: friend, age: 32, interests: [swimming, diving], budget_min: 25, budget_max: 60}
  t156: {relationship: daughter, age: 6, interests: [backpack], wanted: [backpack], budget_max: 30}
  t157: {relationship: sister, age: 41, occasion: get well, budget_max: 45, avoid: [sweets]}
  t158: {relationship: brother, age: 37, interests: [science fiction, space], budget_max: 50, avoid: [books]}
  t159: {relationship: niece, age: 9, interests: [singing, drawing], budget_max: 35, days: 3}
  t160: {relationship: partner, age: 46, interests: [pizza, houseplants], budget_max: 85, avoid: [gluten]}
  t161: {relationship: son, age: 8, interests: [aviation, magic tricks], budget_max: 30, currency: AUD, country: AU}
  t162: {relationship: friend, age: 58, interests: [dogs, hiking], budget_max: 55, avoid: [leather]}
  t163: {relationship: wife, age: 33, interests: [pottery], budget_max: 15}
  t164: {relationship: nephew, age: 5, interests: [peppa pig], budget_max: 25}
  t165: {relationship: grandmother, age: 90, interests: [faith, candy], budget_max: 25, avoid: [nuts]}
# Written after the tuning. Only their rule violations may be mended.
held out:
  h01: {relationship: mother, age: 58, interests: [gardening, birdwatching], budget_max: 65, avoid: [decor]}
  h02: {relationship: son, age: 5, interests: [trains, animals], budget_max: 32, avoid: [electronics]}
  h03: {relationship: husband, age: 36, interests: [cooking, wine], budget_max: 85, avoid: [alcohol]}
  h04: {relationship: niece, age: 7, interests: [mermaids, painting], budget_max: 26}
  h05: {relationship: coworker, age: 45, interests: [puzzles], budget_max: 20}
  h06: {relationship: girlfriend, age: 22, interests: [makeup, self-care], budget_max: 60, avoid: [perfume]}
  h07: {relationship: grandfather, age: 74, interests: [aviation, woodworking], budget_max: 55}
  h08: {relationship: daughter, age: 13, interests: [reading, baking], budget_max: 30}
  h09: {relationship: grandson, age: 1, interests: [music], budget_max: 40}
  h10: {relationship: brother, age: 30, interests: [whisky, golf], budget_max: 75, currency: EUR, country: IE}
  h11: {relationship: friend, age: 27, interests: [cheese, travel], budget_max: 45, avoid: [meat], days: 1}
  h12: {relationship: nephew, age: 10, interests: [minecraft, science], budget_max: 38}
  h13: {relationship: wife, age: 47, interests: [has everything], budget_max: 120, avoid: [jewelry, clothing]}
  h14: {relationship: granddaughter, age: 4, interests: [dress-up, cats], budget_max: 28}
  h15: {relationship: father, age: 65, interests: [motorcycles, rock music], budget_max: 50}
  h16: {relationship: sister, age: 19, interests: [journaling, anime], budget_max: 30, currency: EUR, country: ES, language: es}
  h17: {relationship: son, age: 9, interests: [basketball, pokemon], budget_max: 35, avoid: [screens]}
  h18: {relationship: aunt, age: 70, interests: [embroidery, chocolate], budget_max: 40, avoid: [dairy]}
  h19: {relationship: boyfriend, age: 26, interests: [earbuds], wanted: [earbuds], budget_max: 60}
  h20: {relationship: teacher, age: 40, occasion: thank you, budget_max: 30, avoid: [food]}
  h21: {relationship: daughter, age: 3, interests: [dogs, drawing], budget_max: 24, avoid: [noise]}
  h22: {relationship: uncle, age: 54, interests: [camping, fishing], budget_max: 45, currency: CAD, country: CA}
  h23: {relationship: friend, age: 34, interests: [disney, card games], budget_max: 35}
  h24: {relationship: niece, age: 11, interests: [jewelry making, gymnastics], budget_max: 28}
  h25: {relationship: mother-in-law, age: 73, budget_max: 70, avoid: [scent, electronics]}
  h26: {relationship: son, age: 18, interests: [guitar, skateboarding], budget_max: 65}
  h27: {relationship: nephew, age: 6, interests: [robots, space], budget_max: 700, currency: MXN, country: MX, language: es}
  h28: {relationship: wife, age: 31, interests: [coffee, running], budget_max: 140, avoid: [mugs]}
  h29: {relationship: friend, age: 40, occasion: housewarming, interests: [home decor], budget_min: 30, budget_max: 80}
  h30: {relationship: goddaughter, age: 0, budget_max: 25, currency: GBP, country: GB}
  h31: {relationship: father, age: 51, interests: [star wars, chess], budget_max: 55, avoid: [toys]}
  h32: {relationship: daughter, age: 8, interests: [dolls, geography], budget_max: 45}
  h33: {relationship: brother, age: 24, interests: [tablet], wanted: [tablet], budget_max: 12, impossible: true}
  h34: {relationship: grandmother, age: 86, interests: [flowers, tea], budget_max: 35, avoid: [caffeine]}
  h35: {relationship: cousin, age: 15, interests: [superheroes, drones], budget_max: 60}
  h36: {relationship: partner, age: 38, interests: [plant-based cooking, meditation], budget_max: 55, avoid: [animal products]}
  h37: {relationship: grandson, age: 12, budget_max: 45}
  h38: {relationship: boss, age: 60, occasion: retirement, interests: [sailing], budget_max: 95}
  h39: {relationship: niece, age: 5, interests: [dinosaurs, slime], budget_max: 18}
  h40: {relationship: friend, age: 29, interests: [stained glass], budget_max: 45}
  h41: {relationship: husband, age: 48, interests: [technology, movies], budget_max: 70, days: 3}
  h42: {relationship: daughter, age: 17, interests: [swimming, candles], budget_max: 35}
  h43: {relationship: son, age: 2, interests: [sea life, stuffed animals], budget_max: 20}
  h44: {relationship: mother, age: 62, interests: [crochet, dogs], budget_max: 30, currency: EUR, country: ES, language: es}
  h45: {relationship: friend, age: 36, interests: [fantasy, board games], budget_max: 60, avoid: [books]}
  h46: {relationship: father-in-law, age: 67, interests: [diy], budget_max: 25}
  h47: {relationship: granddaughter, age: 9, interests: [harry potter, nature], budget_max: 30}
  h48: {relationship: sister, age: 43, interests: [astrology, jewelry], budget_max: 50}
  h49: {relationship: brother, age: 21, interests: [football, spicy food], budget_max: 30, avoid: [gluten]}
  h50: {relationship: nephew, age: 8, interests: [nerf], budget_max: 35}
