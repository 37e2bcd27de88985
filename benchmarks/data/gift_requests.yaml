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
# Written after the tuning, and scored without changing the ranking again.
fresh:
  f01: {relationship: nephew, age: 7, interests: [pokemon], budget_max: 30}
  f02: {relationship: mother, age: 66, interests: [painting], budget_max: 55}
  f03: {relationship: husband, age: 45, interests: [whisky, history], budget_max: 90}
  f04: {relationship: coworker, interests: [houseplants], budget_max: 15}
  f05: {relationship: daughter, age: 5, interests: [mermaids], budget_max: 22, avoid: [glitter]}
  f06: {relationship: father, age: 70, interests: [fishing, diy], budget_max: 45, avoid: [electronics]}
  f07: {relationship: girlfriend, age: 27, interests: [running, chocolate], budget_max: 50, avoid: [nuts]}
  f08: {relationship: son, age: 13, interests: [basketball], budget_max: 40}
  f09: {relationship: friend, age: 33, interests: [tabletop rpg, fantasy], budget_max: 60}
  f10: {relationship: granddaughter, age: 1, budget_max: 30, avoid: [noise]}
  f11: {relationship: wife, age: 52, interests: [self-care, sleep], budget_max: 120, avoid: [scent]}
  f12: {relationship: brother, age: 26, interests: [cycling], budget_max: 35, currency: GBP, country: GB}
  f13: {relationship: grandfather, age: 84, budget_max: 50, avoid: [sweets, electronics]}
  f14: {relationship: niece, age: 8, interests: [crafts, cats], budget_max: 20}
  f15: {relationship: boss, interests: [wine], budget_max: 40}
  f16: {relationship: sister, age: 17, interests: [kpop, fashion], budget_max: 30}
  f17: {relationship: uncle, interests: [aviation], budget_max: 70}
  f18: {relationship: son, age: 3, interests: [trains], budget_max: 45}
  f19: {relationship: friend, interests: [cocktails, jazz], budget_max: 65, days: 2}
  f20: {relationship: mother-in-law, interests: [sewing, tea], budget_max: 45, avoid: [caffeine]}
  f21: {relationship: boyfriend, age: 23, interests: [superheroes, movies], budget_max: 35, avoid: [clothing]}
  f22: {relationship: daughter, age: 11, interests: [magic tricks, reading], budget_max: 30}
  f23: {relationship: father, interests: [chess], budget_max: 50, currency: EUR, country: ES, language: es}
  f24: {relationship: friend, occasion: wedding, budget_min: 60, budget_max: 150}
  f25: {relationship: aunt, age: 59, interests: [home decor], budget_max: 40, avoid: [candles]}
  f26: {relationship: nephew, age: 9, interests: [robots, minecraft], budget_max: 45, avoid: [screens]}
  f27: {relationship: husband, interests: [speaker], wanted: [speaker], budget_max: 100}
  f28: {relationship: daughter, age: 14, interests: [bike], wanted: [bike], budget_max: 15, impossible: true}
  f29: {relationship: coworker, occasion: secret santa, budget_max: 10}
  f30: {relationship: wife, interests: [baking, gardening], budget_max: 75, avoid: [gluten]}
  f31: {relationship: son, age: 20, interests: [music production], budget_max: 110}
  f32: {relationship: goddaughter, age: 4, interests: [dolls, sea life], budget_max: 25, currency: CAD, country: CA}
  f33: {relationship: friend, interests: [spicy food, asian food], budget_max: 40, avoid: [animal products]}
  f34: {relationship: mother, interests: [has everything], budget_max: 200, avoid: [decor]}
  f35: {relationship: brother, age: 34, interests: [motorsport], budget_max: 55}
  f36: {relationship: grandson, age: 6, interests: [pirates], budget_max: 20, avoid: [weapons]}
  f37: {relationship: girlfriend, interests: [writing, poetry], budget_max: 800, currency: MXN, country: MX, language: es}
  f38: {relationship: father-in-law, age: 64, interests: [sailing], budget_max: 80, avoid: [alcohol, leather]}
  f39: {relationship: niece, age: 15, budget_max: 35}
  f40: {relationship: friend, interests: [lacrosse], budget_max: 40}
  f41: {relationship: sister, age: 38, interests: [disney], budget_max: 45}
  f42: {relationship: son, age: 10, interests: [space, insects], budget_max: 35}
  f43: {relationship: teacher, interests: [reading, coffee], budget_max: 12}
  f44: {relationship: husband, age: 60, occasion: retirement, budget_max: 150, avoid: [golf]}
  f45: {relationship: cousin, age: 29, interests: [diving, travel], budget_max: 60}
  f46: {relationship: daughter, age: 7, interests: [ballet, singing], budget_max: 30, currency: EUR, country: ES, language: es}
  f47: {relationship: friend, interests: [true crime, card games], budget_max: 25}
  f48: {relationship: mother, age: 72, interests: [dogs, nature], budget_max: 35, avoid: [food]}
  f49: {relationship: brother, age: 16, interests: [skateboarding, drones], budget_max: 70}
  f50: {relationship: partner, age: 41, interests: [programming, science fiction], budget_max: 60, days: 1}
