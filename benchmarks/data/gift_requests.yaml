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
