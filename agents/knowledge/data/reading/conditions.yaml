# Facts about a person that rule things out. Patterns are written as in cues.yaml.
# `situation` is the one that rules out the same, in whatever words it was told.
- avoid: [alcohol]
  situation: sober
  said: >-
    <doesnt> (really |even )?drink(?! (coffee|tea|milk|wine|beer|whisky|whiskey|caffeine|soda|enough|water))( alcohol)?,
    (not|isnt) (a|much of a) (big )?drinker, non drinker, nondrinker, teetotal(l?er)?, sober, in recovery, in aa, hasnt had a (drink|drop), (been|gone) dry, off the (booze|drink|sauce), mormon,
    (recovering|an) alcoholic, (quit|stopped|gave up|given up|no longer) (drinking|drinks|the drink|the booze)(?! (coffee|tea|wine|beer)), alcohol free, non alcoholic,
    (no|ni|tampoco) (bebe|toma|puede beber|puede tomar)(?= <end>| alcohol| nada| ni | y | desde| mas| pero| asi),
    abstemi[oa], (dejo|dejado) de (fumar y (de )?)?(beber|tomar)(?! cafe), sobri[oa] desde, (ex)?alcoholic[oa]
- avoid: [alcohol]
  situation: pregnant
  said: (is|'s|shes|months|weeks) pregnant, pregnant, embarazada
- avoid: [animal products]
  situation: vegan
  said: vegans?(?! (cook|bak|food|recipe)\w*), (?<!cocina )(?<!comida )vegan[oa]s?
- avoid: [meat]
  situation: vegetarian
  said: vegetarians?(?! (cook|food|recipe)\w*), pescatarian, (is|'s) (a )?veggie, (?<!cocina )(?<!comida )vegetarian[oa]s?
- avoid: [sweets]
  situation: diabetic
  said: diabetic[oa]?s?, diabetes, prediabetic, sugar free, on keto
- avoid: [gluten]
  situation: gluten free
  said: co?eliac[oa]?s?, celiaquia, gluten (free|intoleran\w+|allergy)
- avoid: [dairy]
  said: lactose (intoleran\w+|free), dairy (free|allergy|intoleran\w+)
- avoid: [nuts]
  said: (pea)?nut (allergy|allergies|free)
- avoid: [pork]
  said: keeps kosher, kosher, halal
- avoid: [alcohol, pork]
  said: muslim, musulman[a]?
- avoid: [scent]
  situation: scent sensitive
  said: >-
    (migraines?|headaches?) (from|with) (strong )?(perfumes?|scents?|smells?|fragrances?), (scent|fragrance) (free|sensitiv\w+|allergy), unscented,
    (allergic|sensitive) to (strong )?(perfumes?|scents?|smells?|fragrances?),
    (perfumes?|scents?|smells?|fragrances?) (gives?|triggers?|sets? off) (her|him|them|his) (a )?(migraines?|headaches?|asthma),
    (perfumes?|olores|colonias?)( fuertes)? le dan? (migranas?|dolor de cabeza|alergia|jaquecas?), (alergi\w+|sensible) a(l| los) (perfumes?|olores)
- avoid: [screens]
  said: screen free, (off|away from) (the |his |her )?screens?
- avoid: [outings]
  said: housebound, homebound, bedridden, bedbound, cant (get|go) out, no (puede salir|sale) de casa
- avoid: [lights]
  said: (nothing|no toys?) (that|which) (lights? up|flash(es)?|glows?), (nada|sin) (con |de )?luces
