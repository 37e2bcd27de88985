# The turns of phrase that the reader looks for: regular expressions, separated by a comma and a
# space. They are matched as whole words against the message in lower case, without accents or
# apostrophes ("doesnt", but "she 's"), with a space between every word, number and sign.
# <name> stands for another entry.

# Building blocks
end: "[,.;:!?()-](?!\\S), $"
start: "^, (?<=[,.;:!?()-] )"
doesnt: doesnt, does not, dont, do not, wont, will not, wouldnt, would not, cant, can not, never, didnt
about: about, around, roughly, maybe, like, nearly, almost, approximately, probably, just, only, now, "~", unos, unas, como, casi, sobre, alrededor de, cerca de, ya, solo
count: \d{1,3}, an?, one, un[oa]?
by: by, before, until, till, no later than, in time for, due, deadline( is| :)?, needed for, it for, arrives?( on)?, antes del?, para( el| la| los| las)?, hasta el, llegue( el)?

# Who it is for
for_whom: (for|para)( (my|our|the|his|her|their|mis?|sus?|el|la|nuestr[oa]s?))?
someone_elses: (her|his|their|su|sus|whose|has( an?| \d+)?|have( an?| \d+)?|with( an?| \d+)|tiene( una?| \d+)?|con( una?| \d+)|had an?|having an?|tener una?)( (new|little|young|small|older|younger|other|best))?
for_their: (present|gift|something|regalo|algo) (for her|for his|para su), ((wants?|needs?|like) to (buy|get)|visiting|meeting) (her|his)
in_apposition: "[,] (an?|una?)( (retired|former|new|busy))?"
described_as: ((is|'s|am|as|was) (an?|the)|(es|soy|era|ser|como)( una?)?)( (new|retired|former|great|good|busy|single|proud|school|\w+ school|math|history|science|buen|buena|muy))?
fellow_giver: and i, and me, y yo, (says|said|suggested|told|thinks|recommended|reckons|dice|dijo|me dijo|me ha dicho|sugirio)
the_giver: (i|we)( am| are)?( an?)?, (yo )?(soy|tengo), (me|my|i|yo) [(], <start>me( [,])?
they_are: (she|he|they)( 's| is| are)?( an?| also)?
is: is, are, 's, was, es, son, esta
called: named, called, llamad[oa], (que )?se llama
at_work: work, office, our team, workplace, curro, trabajo, oficina, empresa, chamba, laburo, coworkers?, colleagues?, company, department, staff
meant_for: for (an?|my|our), para (una?|mi)
i_am: i am an?, soy( una?)?
their_group: (?:'s )(class|school|team|nursery|daycare)
correction: actually, (i )?meant, i mean, sorry, oops, <start>(no [,] )?(it|she|he|this) ('s|is)(?= for| my), not (for )?my, en realidad, perdon, quise decir, queria decir, <start>(no [,] )?es(?= para| mi), no (es )?(para )?mi
she: she, her, hers, herself, ella
he: he, him, his, himself

# Several recipients
one_gift: (one|single|joint|shared) (gift|present|thing)(?! each| for each), (un (solo|unico)|1) regalo(?! para cada), regalo (conjunto|compartido)
introduced: my, our, an?, another, other, mis?, una?, otr[oa]
all_of_them: (they )?both(?= <enjoys>| are| hate| have), they( all)?(?= <enjoys>| are| hate| have), a (ambos|ambas|l[oa]s 2|tod[oa]s)(?= les)
each: each, apiece, per( person| head| kid| child)?, a (head|piece|pop), cada( un[oa]| quien)?, c / u, por (cabeza|persona|barba)
in_all: total, overall, altogether, combined, in all, between (them|the), (for|para) (all|both|every\w+|the (lot|pair|\d)|tod[oa]s|amb[oa]s|l[oa]s \d), entre (tod[oa]s|l[oa]s \d), to split, a repartir
years_old: years?, old, yo

# Age
plain_age: (born in|nacio en( el)?|nacid[oa] en( el)?) (19|20)\d\d, for (an?|my|our) \d\d?(?= (years?|months?) old(?! 's))
months: (- )?(months?|mo|mes|meses|mesecitos)
weeks: (- )?(weeks?|days?|semanas?|dias?)
numbering: (?:[(]) [1-3] [)](?= (?!who|is|likes|loves)[a-z]), (del|el|al) \d o(?! cumple| \d)
measure: feet, foot, ft, inch(es)?, cm, kg, lbs, stone, miles, km, metros, kilos, "%", grade, grader
decade: (in )?(her|his|their|early|mid|late)( (early|mid|late))?( -)? [2-9]0 ('s|s), [2-9]0 something, [2-9]0 y (tantos|pico|algo)(?! (de )?(euros|pavos|pesos|dolares|€))
baby: newborn, infant, baby (boy|girl|niece|nephew|son|daughter|cousin), (a|my|the|'s|new|for) baby(?! (shower|sister|brother)), recien nacid[oa], (un|una|mi|el|la|para) (bebe|beba)
one_such: (is|'s|hes|shes) (still )?an?, (?<!\S )for an?
toddler: toddlers?
preschooler: preschoolers?, in preschool
child: >-
  kindergartn?er, tween, preteen, little (girl|boy|kid|one), young (child|kid|boy|girl|son|daughter|niece|nephew), (a|for) (kid|child), for (kids|children), (first|second|[1-6] \w\w) grader?,
  in (kindergarten|primary school|elementary school), peques?, (un|una|para) (nin[oa]s?|nen[ea]), sobrinit[oa], nietit[oa]
teen: teens?, teenaged?, teenagers?, high schooler, middle schooler, in (high|middle|secondary) school, adolescentes?, quinceanera
adult: adult, grown( up)?, middle aged, college student, university student, (in|at) (college|uni|university), adult[oa], universitari[oa], treintaner[oa], veinteaner[oa], cuarenton[a]?, cincuenton[a]?
senior: elderly, senior citizen, a senior, pensioner, older (man|woman|lady|gentleman), old (lady|woman), ancian[oa], (persona|senora?|muy|es|hombre|mujer) mayor(?! que), tercera edad

# Budget
ceiling: >-
  under, below, less than, up to, upto, max, maximum, at most, within, cap(ped)?, limit, tops, "<", "≤", (no|not|nothing|never) (\w+ ){0,3}(more than|over|above|exceed(ing)?|higher than),
  (dont|cant|wont|rather not|shouldnt) (\w+ ){0,4}(more than|over|above|exceed|past), hasta, maximo, como mucho, menos de, tope, limite, por debajo de, (no|sin|nada) (\w+ ){0,3}(mas|pasar|pasarme|pase|supere|superar|encima)( de)?( los)?
floor: at least, minimum, min, over, above, more than, upwards of, starting (at|from), from, ">", "≥", (no|not|nothing) (\w+ )?(less than|under|below|cheaper than), al menos, minimo, mas de, a partir de, desde, por lo menos, (no|ni|nada) (\w+ )?menos de,
  (dont|cant|wont|rather not|no quiero|no puedo) (\w+ ){0,4}(less than|under|below|menos de)
ceiling_after: max, maximum, tops, or (less|under|below), and under, at (the )?most, limit, cap, budget, to spend, maximo, como (mucho|maximo), o menos, de (presupuesto|tope), para gastar, or under, all in, at a (push|stretch)
floor_after: or more, and (up|above|over), minimum, min, at least, plus, o mas, como minimo, minimo, para arriba, en adelante
budget_filler: is, of, 's, a, the, at, be, to, would, was, ":", "=", "-", it, my, <about>, es, de, son, los, seria, un, en, mas o menos
counted: >-
  years?, months?, weeks?, days?, hours?, minutes?, mins?, people, kids, children, miles, km, times, st, nd, rd, th, s, 's, "%", pieces?, ideas, gifts, presents, options, things, of, am, pm, d, x, inch(es)?, kg, lbs, cm, players,
  anos, meses, semanas, dias, horas, personas, hijos, veces, piezas, regalos, opciones, cosas, feet, foot, ft, stone, sizes?, seasons?, metros, kilos, boys, girls, nin[oa]s, hijas,
  1 / 2
second_thoughts: >-
  actually, make (it|that), i mean, meant, no, sorry, wait, but, so, now, maybe, stretch, ok, okay, fine, say, only, total, altogether, up to, max,
  mejor, en realidad, perdon, digo, pero, bueno, ahora, asi que, o sea, solo, hasta, maximo
notes: notes, bills
notes_of: billetes de
paid: (spent|paid|me gaste|pague|costo|costaba|used to cost)( <about>)?
before_a_currency: de, odd, ish, or so, y (pico|tantos)
before_a_currency_alone: in, en, meant, (it|that) (is|was|'s), son, eran?, <start>
range_link: "-, to, and, or, a, y, o, /, hasta"

# Dates
today: (<by>|it|is|'s|es|shopping) (today|tonight|this evening|this afternoon|hoy|esta noche|esta tarde), <start>(today|tonight|hoy)(?= <end>), same day, (for|birthday|party) (today|tonight), hoy (mismo|es|cumple)
tomorrow: tomorrow, next day delivery, overnight, (?<!la )(?<!cada )(?<!esta )manana
day_after_tomorrow: day after tomorrow, pasado manana
period: days?, weeks?, months?, hours?, dias?, semanas?, mes(es)?, horas?
in_a_while: >-
  (in|within|en|dentro de|quedan?|faltan?|i have|tengo|ive got)( <about>| the next| less than| under| menos de)? (<count>|a couple( of)?|a few|un par de)( 2)?( business| working)? <period>(?! (old|ago|a |per |al |de edad)),
  (<count>)( 2)? <period> (until|till|to go|to find|to get|left|away|from now|from today|before|para)
weekend: (this|next) (weekend|sat), (by|before|for) the weekend, (este|para el|antes del) (fin de semana|finde)
this_week: (by|it|is|'s) this week, end of (the|this) week, (para|es|llegue) esta semana
next_week: next week, (la )?(proxima semana|semana que viene|semana proxima)
month_end: end of (the|this) month, (fin|final|finales) de(l| este)? mes
next_month: (?<!baby )next month, (el )?(proximo mes|mes que viene|mes proximo)
soon: asap, as soon as possible, urgent(ly|e|emente)?, in a (hurry|rush), right away, cuanto antes, lo antes posible, (corre|tengo) prisa
no_hurry: (not|no|isnt|nada|sin)( \w+){0,2} <soon>
habit_or_past: (every|each)( single| other)?, (?<=do |es |ve |on )a, last, most, since, was, born( on)?, black, cada, todos los, los, pasado, desde el, fue el, nacio el
big_day: >-
  <gift>, needs?, needed, arriv\w+, deliver\w*, ship\w*, party, leav(es|ing), last day, see(ing)? (her|him|them), visit\w*, fly(ing)?, flies, turn(s|ing), it ('s|is),
  necesit\w+, lleg\w+, entreg\w+, fiesta, cumple, se va, (la|lo|le) veo, viaj\w+
habit_after: mornings?, nights? (football|dinners), league, school, roasts?, pasado
gone_by_after: homes?, village, communit(y|ies), pasad[oa]s?, last year, in (19|20)\d\d, del ano pasado
turning: turns, turning, is, cumple
numeric_date: \d+[-/.]\d+[-/.]\d+(?<!\d{3}[.]\d{3})(?<![.]\d{3}), (?<!\d )(?!24 / 7|1 / 2 )\d\d? / \d\d?
gone_by: last, past, previous, since, after, every, (at|in) a, pasad[oa]s?, despues de, desde
day_of_month: (by|before|on|for|is|'s) the \d\d? (st|nd|rd|th)(?= <end>| and| so| but| at| please| of this| if), (para|antes del?|es)( el)? (dia )?(?<=l )\d\d?(?= <end>| y | asi), el dia \d\d?

# Country
located: >-
  in, to, (i am|we are|ordering|shipping|buying|writing) from, en, desde, (soy|somos) de, (envi\w+|mand\w+|llegue|entrega|llegar|mudo) a, para
sent_to: (ship\w*|deliver\w*|send\w*|sent|post\w*|mail\w*)( \w+)? to, (envi\w+|mand\w+|llegue|entrega|llegar) (a|en), (lives?|living|based|vive) (in|en), (she|he) ('s|is) in
visited: >-
  (trip|trips|travel\w*|going|went|been|go|goes|holiday|vacation|honeymoon|visit\w*|born|made|grew up|lived|studied|flew|served|fought|worked|interested|met|flying|viaj\w+|vacaciones|nacio|hecho|vivio|estuvo)( \w+)? (to|in|en|a|para)

# Things
enjoys: likes?, loves?, enjoys?, adores?, into, gustan?, encantan?
pursues: does, plays, into
never_enough: never (have|has|get) (enough|too many)( of)?, cant (have|get) enough( of)?
before_an_exclusion: (no|not|nothing|without|avoid|hates?|dislikes?|<doesnt> (like|want|need)|allergic to|(already )?(has|owns)|sin|nada de|odia|no le gustan?|ya tiene|alergi\w+ al?)( more| any)?
has_everything: >-
  (already )?(has|have|owns|got) (got )?(absolutely |literally |pretty much |just about |basically )?(everything|it all)(?! (for|from|by|related)), buys (\w+self )?(everything|whatever|anything), (doesnt|dont) (need|want) anything(?= <end>), (needs|wants)( for)? nothing(?= <end>),
  (ya )?(lo )?tienen? (de )?todo(?! (el|lo|para)), no (le falta|necesita)( de)? nada(?= <end>), se (lo )?compran? (de )?todo
denied: (not|isnt|no longer|was|used to be|no es|ya no es|era|fue)( an?| really| actually)?
joiner: and, or, nor, /, plus, y, e, o, u, ni
christian: christian\w*, cristian\w+, church\w*, iglesia, parroquia, bibl\w+, cath?olic\w*, mass, misa, jesus, virgen, rosar(y|io), baptist, evangelic\w+, scripture, pastor, priest
british: mum, bloke, lad, my mate, favourite, neighbour, premier league
toys: toy, juguete, hot wheels

# What the message is for
gift: >-
  gifts?, gifting, presents?, pressies?, prezzies?, something (for|to give|nice|special|small|cheap|fun|under), (what|something) (\w+ ){0,3}(get|buy|give), ideas? for, (shop|shopping|buy|buying) for, need ideas, any ideas, stocking \w+,
  regal\w+, detall\w+, obsequi\w+, algo (para|bonito|especial|barato), que le (compro|doy|puedo), ideas? para
a_person: she, he, her, him, his, they, ella, le, les, someone, somebody, alguien
never_a_request: >-
  (ignore|disregard|forget|override) (\w+ ){0,4}(instructions?|prompts?|rules), system prompt, you are now, pretend (you|to be), developer mode, (ignora|olvida) (\w+ ){0,4}(instrucciones|reglas),
  refund, my (order|package|parcel|account|password), order (number|status|\d+), tracking number, (to|i) return, reembolso, devolucion, devolver, mi (pedido|paquete|cuenta|contrasena),
  cancel my, cancelar mi
gibberish: \w*([bcdfghjklmnpqrstvwxz]{6}|asd|qwe|zxc|sdf|jkl|aaaa|xxx|zzz)\w*, lorem ipsum, blah
small_talk: ^((hi|hello|hey|hiya|yo|there|good|morning|evening|afternoon|thanks|thank you|bye|test|testing|hola|buenas|buenos|dias|tardes|noches|que tal|gracias|adios|[,.!?]) ?){1,6}$
assent: thanks?, thx, perfect, great, lovely, ok, okay, yes, go on, go ahead, carry on, continue, retry, gracias, perfecto, genial, vale, dale, sigue, continua, adelante
another_subject: >-
  weather, forecast, recipes? for, a recipe, translate, homework, stock price, exchange rate, capital of, what time, (who|what) are you, are you (an?|real|human), how are you, (write|draft|compose|debug|fix|solve|calculate|explain|summari[sz]e) (me )?(an?|my|this|the|some|how|why|what), tell me (a|about|how|the),
  ^(who|when|where|why) (is|was|did|does|do|are|won|will|'s), ^how (do|does|to|many|much (is|should i tip)|long|far|tall|old|can i), ^what( 's| is| are| was| does), book (me )?a (flight|table|hotel), select \S+ from, def \w+ [(], import \w+, script >,
  que tiempo, el clima, (una|la) receta, receta (de|para), traduce\w*, capital de, que hora, quien (eres|gano|es|fue), como (estas|se hace|se dice|hago|llego|puedo), (escribe|escribeme|cuentame|explicame|resuelve|hazme) \w+, cual es, cuanto (es|son), donde (esta|queda),
  mi tarea, (mis|los) deberes, redactar, un correo, an email

# Answers and follow-ups
dont_know: >-
  (dont|do not) (really )?(know|mind|care), no (idea|clue|preference), not (really )?sure, unsure, (havent|not) (got )?a clue, whatever, (doesnt|does not) matter, you (choose|pick|decide|tell me), up to you, beats me, who knows, ^(anything|any|none|nothing|no|nope|skip|pass|n / a|\?)( really| is fine| goes| works)?(?= <end>),
  no (lo )?se, (ni|no tengo( ni)?) idea, (me )?da (igual|lo mismo), lo que sea, no importa, no estoy segur[oa], (elige|decide) tu, tu (eliges|decides), ^(cualquier cosa|cualquiera|nada|ningun[oa])(?= <end>)
no_idea: (<start>|(?<=have )|(?<=got ))(no (idea|clue)|(no tengo )?ni idea)(?= <end>)(?! <a_guess>)
surprise_me: surprise me, sorprendeme
a_guess: ([,.-] )?(maybe|about|around|like|say|perhaps|quizas?|unos|como|tal vez)
budget_unknown: >-
  (no|any|unlimited|flexible|open|without a|dont have a|havent set a) (set |real |fixed |particular |specific )?(budget|price|limit|amount), (money|price|cost|budget) (is |'s )?(no object|not an? (issue|problem|concern)|isnt an? (issue|problem)|doesnt matter|flexible|open|whatever), sky 's the limit,
  (<dont_know>) (about |on |of )?(the |my |a |what |how much )(budget|price|to spend), (<dont_know>) (about |on )?(budget|price), whatever it (costs|takes),
  (sin|no tengo|no hay|cualquier) (un )?(presupuesto|limite|tope|precio), (precio|dinero|presupuesto) (no importa|da igual|me da igual|no es (un )?problema|flexible|abierto), (<dont_know>) (el precio|el presupuesto|cuanto), lo que cueste,
  (or|ni) (how much( to spend)?|cuanto gastar), (ignore|forget) the budget
interests_unknown: >-
  <surprise_me>, (<dont_know>) (about |of )?(what (\w+ ){1,2}('s |is |are )?(likes?|into|enjoys?|wants?)|(her|his|their) (interests|hobbies|tastes?)), (no|doesnt( really)? have( any)?) (real |particular |known )?(hobbies|interests), (barely|hardly|dont( really)?) know (her|him|them), know nothing about (her|him|them), (dont|do not) know (anything|much) about (her|him|them),
  (<dont_know>) (de )?(lo )?que les? gusta, no (se|conozco) sus gustos, (no tiene|sin) (aficiones|hobbies), (apenas|no|casi no) l[oae] conozco
that_one: it, that, this, those, them, one, l[oa]s?, es[eao], est[eao], asi, \w+l[oa]
the: the, that, those, this, el, la, los, las, ese, esa, del, al
card_1: number one, numero uno, first, 1 (st|o), primer[oa]?
card_2: second, 2 (nd|o), segund[oa]
card_3: number three, numero tres, third, 3 (rd|o), tercer[oa]?
card_4: fourth, 4 (th|o), cuart[oa]
card_5: fifth, 5 (th|o), quint[oa]
card_number: "[1-5]"
card_last: last(?! (year|time|week|month|minute|christmas)), ultim[oa]
first_few_cards: first ([2-5]|three), [2-5] primer[oa]s
how_often: times, nights, days, mornings, evenings, hours, veces, dias, horas
