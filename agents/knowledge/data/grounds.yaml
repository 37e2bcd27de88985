# Words that give a model ground to fill or to clear a field. Case, accents and plurals don't count.
# They are generous: they are to catch inventions, and never to overrule a fair reading.
cues:
  pooling: each apiece per together between us both cada cabeza entre juntos ambos notes bills
    billetes plus extra another more más otros
  # These make a sum of the saved budget, with no figure beside them.
  sharing: split pooling chipping chip putting contributing halves double twice triple half halve
    doble duplica mitad medias aporta ponemos
  thousands: k grand thousand mil luca lucas lakh millón palo
  minimum: least minimum min between over above upwards more mínimo entre desde menos más
  no_limit: unlimited sky ilimitado
  limit: object limit limits límite importa
  removal: forget ignore remove lift scrap drop olvida ignora quita
  money: budget spend price money cost limit minimum presupuesto gastar precio dinero límite mínimo
  time: today tonight tomorrow week weekend fortnight day month asap urgent soon deadline date
    monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thurs fri
    january february march april may june july august september october november december
    jan feb apr jun jul aug sep sept oct nov dec christmas xmas easter hanukkah diwali eid
    valentine thanksgiving halloween hoy mañana semana finde día mes urgente fecha
    lunes martes miércoles jueves viernes sábado domingo enero febrero marzo abril mayo junio julio
    agosto septiembre octubre noviembre diciembre navidad nochebuena reyes valentín
  no_hurry: rush hurry whenever wait late later time prisa apuro cuando esperar tarde tiempo
  infancy: baby newborn toddler month bebé meses
  stage_of_life: preschool preschooler kindergarten kindergartner reception
    grade grader teen teenager tween freshman sophomore born twenties thirties forties fifties
    sixties seventies eighties nineties nacido nacida nació guardería primaria secundaria
    adolescente quinceañera veinteañero treintañero
  age: age old aged edad años
  celebration: turning turns bday birthday th cumple cumpleaños santa retiring retires graduating
    graduates married marrying engaged leaving moving moved expecting thank jubila gradúa casa muda
  same: same likewise again mismo misma igual
  tastes: hobbies interests tastes things aficiones gustos cosas
  "yes": yes yeah yep sure ok okay correct right sí vale claro
  someone: now next another also else other new different ahora otro otra también siguiente
  refusal: no not never nothing none without cant cannot dont doesnt wont isnt hate dislike allergic
    allergy intolerant sick enough already has owns avoid nada ni nunca sin odia alergia ya tiene
# What a word implies is out.
implies:
  alcohol: sober sobriety teetotal teetotaller recovery recovering aa drink drinks drinking drinker
    booze pregnant expecting muslim mormon abstemio abstemia sobrio sobria bebe toma embarazada
  meat: vegan vegetarian veggie pescatarian vegano vegana vegetariano vegetariana
  dairy: vegan lactose milk cheese vegano vegana lactosa leche
  leather: vegan vegano vegana
  wool: vegan itchy vegano vegana
  honey: vegan vegano vegana
  gluten: coeliac celiac wheat celíaco celíaca trigo
  sweets: diabetic diabetes sugar diet keto diabético diabética azúcar dieta
  sugar: diabetic diabetes keto diabético diabética
  nuts: peanut almond nueces cacahuete maní secos
  scent: smell smells perfume fragrance migraine migraines asthma chemo olor olores migraña asma
  candles: flame flames fire oxygen llama fuego
  pork: muslim halal kosher jewish musulmán musulmana
  caffeine: decaf cafeína
  screens: screen tablet ipad phone pantalla
  noise: noisy loud quiet ruido ruidoso
# A message of nothing but these, people, occasions and sums says nothing of what someone likes.
empty: >-
  i im me my mine we our he she his her him they their them it its is are was be am been a an the
  for of to and or but with by at in on up this that who what want need looking look find get buy give
  some something anything any idea ideas gift gifts present presents please pls help hi hello hey thanks
  can could would should you do dont know no not sure about around under less than max maybe budget year
  years old dollars bucks euros pounds quid like likes love loves just only good nice hmm ok one why
  yo mi mis su sus el ella es un una para de del y o que con por en busco quiero necesito algo regalo
  regalos hola gracias ayuda hasta unos presupuesto años dólares pesos sé le gusta
