# The turns of phrase that the reader looks for: regular expressions, separated by a comma and a
# space. They are matched as whole words against the message in lower case, without accents or
# apostrophes ("doesnt", but "she 's"), with a space between every word, number and sign.
# <name> stands for another entry.

# Building blocks
end: "[,.;:!?()-](?!\\S), $"
start: "^, (?<=[,.;:!?()-] )"
doesnt: doesnt, does not, dont, do not, wont, will not, wouldnt, would not, cant, can not, never, didnt
about: about, around, roughly, maybe, like, nearly, almost, approximately, probably, just, only, now, "~", unos, unas, como, casi, sobre, alrededor de, cerca de, ya, solo
whole: \d{1,3}
count: \d{1,3}, an?, one, un[oa]?
by: by, before, until, till, no later than, in time for, due, deadline( is| :)?, needed for, it for, arrives?( on)?, antes del?, para( el| la| los| las)?, hasta el, llegue( el)?

# Who it is for
for_whom: >-
  (for|para|buy|buying|get|getting|give|giving|gift|surprise|thank|treat|spoil|got(?! \w+ed )|drew|regal\w+ a|compr\w+ a|sorprender a|agradecer a|dar(le)? a|toco|tocado)( (my|our|a|an|the|this|mi|mis|nuestr[oa]s?|una?|el|la|l[oa]s))?( (?!(who|that|and|but|with|from|for|que|y|de|con|para|his|her|su|i|is)\b)[\w']+){0,4},
  (regal\w+|compr\w+|sorprender|agradecer) al, (cumple|cumpleanos|boda|jubilacion|graduacion|comunion|santo) de( mis?| una?| la)?, spend \S+( \S+)? on( my)?,
  (actually|sorry|perdon|en realidad)( [,])? (it 's|it is|es) (my|mi), i meant( my)?
beside_whom: (with|from|than|like|unlike( every| most)?|by|ask|asked|told|me and|con|segun|pregunte a|yo y)( (my|our|the|a|mi|mis|el|la|nuestr[oa]s?))?
someone_elses: (her|his|their|su|sus|whose|has( an?| \d+)?|have( an?| \d+)?|with( an?| \d+)|tiene( una?| \d+)?|con( una?| \d+)|had an?|having an?|tener una?)( (new|little|young|small|older|younger|other|best))?
for_their: (present|gift|something|regalo|algo) (for her|for his|para su), ((wants?|needs?|like) to (buy|get)|visiting|meeting) (her|his)
in_apposition: "[,] (an?|una?)( (retired|former|new|busy))?"
described_as: ((is|'s|am|as|was) (an?|the)|(es|soy|era|ser|como)( una?)?)( (new|retired|former|great|good|busy|single|proud|school|\w+ school|math|history|science|buen|buena|muy))?
fellow_giver: and i, and me, y yo, (says|said|suggested|told|thinks|recommended|reckons|dice|dijo|me dijo|me ha dicho|sugirio)
celebrates: ('s |s )?(\d+ \w\w )?(birthday|bday|wedding|graduation|retirement|big day), ((who )?(is|'s) )?(turning|retiring|graduating|getting married), turns, cumple, se jubila, se casa, se gradua
the_giver: (i|we)( am| are)?( an?)?, (yo )?(soy|tengo), (me|my|i|yo) [(], <start>me( [,])?
they_are: (she|he|they)( 's| is| are)?( an?| also)?
is: is, are, 's, was, es, son, esta
called: named, called, llamad[oa], (que )?se llama
possessed: (has|have|had|tiene|for|to|of|loves|adores|para|a|de)( (an?|una?|\d+|her|his|their|sus?|the))?
at_work: work, office, our team, workplace, curro, trabajo, oficina, empresa, chamba, laburo, coworkers?, colleagues?, company, department, staff
their_group: (?:'s )(class|school|team|nursery|daycare)
has_died: (who )?(passed( away)?(?= <end>| last| in| this| and| so| a )|died|fallecio|murio)
meant_for: for (an?|my|our), para (una?|mi)
group_of: (clase|cole|colegio|escuela|equipo) de mi
she: she, her, hers, herself, ella
he: he, him, his, himself

# Age: the first number in a match is the age.
age_in_years: >-
  <whole>( (or|o|to|-) <whole>)?( and a half)?( -)? (years?|y)( -)? (olds?|of age), <whole> (yo(?! (le|no|quiero|creo|tengo))|y / o|y \. o), (aged?|edad)( of| is| de| :)? <whole>( (-|to|a) \d\d?(?= <end>| years| anos| who))?, <whole> (years?|anos)( y medio)?, (?<![1-9] )[1-9]\d (tacos|primaveras|castanas|abriles)
age_in_months: <whole>( -)? (months?|mo|weeks?|days?)( -)? olds?, (is|'s|be|(?<!embarazada )de|tiene|cumple|baby|bebe|[,]) <whole> (months?|meses|mes|semanas)(?! (pregnant|ago|away|sober|de embarazo))
age_of_one: (de|tiene)( un)? ano y medio, (one|a) year old, (turns|turning|is) one(?= <end>| next| on| in| this| soon), (first|1 st) birthday, (de|tiene|cumple) un (ano|anito), primer (cumpleanos|cumple|anito)
age_reached: >-
  (turns?|turning|turned|hits|pushing|the big|va para los|le caen( los)?|llega a los|(will|shell|hell) be|going to be|about to be|cumple|cumplira|cumplir|cumplio|cumplido|hace los|anda por los|ronda los|sweet)( <about>| los| sus)? <whole>,
  <whole> (st|nd|rd|th|o)? ?(birthday|bday|b day|cumpleanos|cumple), <start><whole> (st|nd|rd|th)(?= <end>), (her|his|'s|their|an?) <whole> (st|nd|rd|th)(?= <end>| is| on| in| next| this| and| coming| party), sus <whole>(?= <end>),
  for (her|his) [2-9]\d (st|nd|rd|th)(?! (wedding|work|anniversary|year))
age_stated: (<start>|and )is( <about>)? <whole>, que hace <whole>(?! anos), (she|he|who|they|that)( 's| is| are)( <about>)? <whole>, ((?<!ya )(tiene|tendra)( <about>)? <whole>|ya tiene \d\d)(?= <end>| y | pero), <start>(?!<budget_word>|<ceiling>|it|that|this|there|total|size|which|min)\w+ (is|'s)( <about>)? \d\d?(?= <end>| and), (is|are) (all|both) <whole>, (?<!que )hace \d\d(?= el | en | la | este | esta | manana| pronto)
age_after_person: (([,(:-]|is|'s|de|d|of|tiene|que tiene) )?(<about> )?(\d\d?|(?<=is |ne )1[01]\d)
lone_number: (?<!- )<start>(<about> )?<whole>( ish| or so)?(?= <end>)(?! - \d)
loose_age: (at|is|de|con|los|hace) (1[3-9]|[2-9]\d)(?= <end>| and | y )(?<!de los \d\d), <start>\d\d?(?= (this|next) (year|month|week)| in \w+ <end>| on \w+day| soon| tomorrow)
age_terse: (?<![$€£] )<whole> ([fm]|nb), [fm] <whole>
birth_year: (born in|nacio en( el)?|nacid[oa] en( el)?) (19|20)\d\d
plain_years: years?, anos
before_an_age: ([,.;:!?()-]|is|'s|de|tienen?|tendra|con|los|sus|y|casi)( <about>)?
not_an_age_before: (been with|dating|known|married to|llevo con)( my| mi)? \w+, (anniversary|aniversario|married|casados)( [,:-]| of| de)?, (despues|mas|relacion|amistad|noviazgo|experiencia|garantia) de
not_an_age_after: >-
  ago, (\w+ )?free, clean, late, running, of (?!age)\w+, together, married, in (the|a), at, with, sober, older, younger, (wedding |work )?anniversary, away, later, juntos, juntas, casados, de (casados|novios|matrimonio|relacion|servicio|amistad), en la, mayor, menor, trabajando, sin
aged_things: whisky, whiskey, scotch, single malt, rum, car, dog, puppy, cat, labrador, laptop, house, phone, bike
decade: (in )?(her|his|their|early|mid|late)( (early|mid|late))?( -)? [2-9]0 ('s|s), [2-9]0 something, [2-9]0 y (tantos|pico|algo)(?! (de )?(euros|pavos|pesos|dolares|€))
baby: newborn, infant, baby (boy|girl|niece|nephew|son|daughter|cousin), (a|my|the|'s|new|for) baby(?! (shower|sister|brother)), recien nacid[oa], (un|una|mi|el|la|para) (bebe|beba)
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
budget_word: >-
  budget, spend, spending, afford, price( range)?, range, make (it|that), (go|raise it|stretch|lower it|bump it|drop it)( up| down)? to, put aside, set aside, saved( up)?,
  presupuesto, gastar(me)?, gasto, precio, cuento con, dispongo de, que sean?, sub\w+ a, baj\w+ a, pon(le|lo)?,
  (can|could) (do|manage|swing|spare|go)( as (high|far) as)?, as high as, working with, ballpark, looking at, (chipping|pitching) in, traigo, estirarme, puedo( llegar a)?, ceiling
soft_budget_word: <about>, (only|just) have, thinking, probably, i have( got)?, (i |we )?got, we have, say, for, between, entre, tengo, tenemos, por
budget_filler: is, of, 's, a, the, at, be, to, would, was, ":", "=", "-", it, my, <about>, es, de, son, los, seria, un, en, mas o menos
about_money: (<ceiling>|<floor>|<budget_word>)( <budget_filler>)*
leads_to_an_amount: <about_money>, between, entre
price_mentioned: >-
  spent, paid, paying, charged, owes?, earns?, worth, (it|that|they|which|one|ones) (costs?|was|were|is|are), (gave|got|bought|sent) (me|her|him|us|them), last (year|time),
  gaste, gasto en mi, se gasto, costo, costaba, cuestan?, valen?, pague, cobraron, me (regalo|dio), andan?, se nos iban?, ano pasado,
  costs, cost me, retails, priced at, ya tiene, (she|he|already) (has|owns)
counted: >-
  years?, months?, weeks?, days?, hours?, minutes?, mins?, people, kids, children, miles, km, times, st, nd, rd, th, s, 's, "%", pieces?, ideas, gifts, presents, options, things, of, am, pm, d, x, inch(es)?, kg, lbs, cm, players,
  anos, meses, semanas, dias, horas, personas, hijos, veces, piezas, regalos, opciones, cosas, feet, foot, ft, stone, sizes?, seasons?, metros, kilos, boys, girls, nin[oa]s, hijas
must_cost: that (costs?|is), which costs?, que (cueste|valga)
price_of_something: last (year|time), on me, el ano pasado, (for |in |de )?(shipping|postage)(?! to| included)(?= <end>), (/|an|per) (hr|hour), (la|por) hora
budget_after: (in |en )?total, altogether, (price )?range, mark, budget, to spend, de presupuesto, para gastar, to (work|play) with, to blow
not_a_budget: not, no, (kids|children|ages?|aged|ninos|hijos)( (under|over|de menos de|menores de))?, size, talla, number, numero, grade, season, instead of, rather than, en (vez|lugar) de, (his|their|with her|lost her), (drives|wears|closed|won|lost|broke) an?, (shipping|postage|delivery|envio)( of| is| de| son)
spending_floor: at least, minimum, min, al menos, minimo, por lo menos
after_amount: <end>, ish, or so, and, for, would, is, please, i think, i guess, maybe, total, each, by, but, y, para, mas o menos, about, por favor, pero, esta bien, estaria bien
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
habit_or_past: (loves|likes|watches|obsessed with|fan of), every, each, last, most, since, was, born( on)?, black, cada, todos los, los, pasado, desde el, fue el, nacio el
habit_after: mornings?, nights? (football|dinners), league, school, roasts?, pasado
gone_by_after: pasad[oa]s?, last year, in (19|20)\d\d, del ano pasado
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

# Likes and dislikes. Each opens a stretch of the message, which lasts until the next cue.
likes: >-
  loves?, loving, likes, (they|both|does|to|really|who|all|parents|kids|she|he) like, enjoys?, adores?, (is|'s|are|really|very|big|super|so|been|getting|got|gotten|heavily|massively|also|mostly) into, <start>into, (?<=old )into, (?<=\d )into, (?<=yo )into, and into,
  (obsessed|in love) with, (crazy|mad|passionate|nuts|wild|all) (about|for), keen on, fond of, big on, hooked on, addicted to, interested in, (fan|lover) of, lives for, (passion|weakness|thing|soft spot) for,
  (hobby|hobbies|interests?|passions?|favou?rite things?)( is| are| include| :)+, collects, took up, taken up, practi[sc]es, (cant|can not) (resist|get enough of|live without|stop), never stops, (going on|talking|talks) about, nothing (more than|better than),
  (les? )?(gustan?|encantan?|apasionan?|fascinan?|flipan?|chiflan?|molan?|interesan?|van?(?<=le va)|tiran?(?<=le tira)), ama, adora, disfruta( de| con)?, colecciona, practica(?= \w), (es|son) muy de, (fan|fans|fanatic[oa]|amante|friki|apasionad[oa]|enamorad[oa]|hincha) del?,
  (aficionad[oa]|adict[oa]|enganchad[oa]) al?, (loc[oa]|pasion|debilidad) por, obsesionad[oa] con, le ha dado por, no para de, no puede vivir sin, (aficiones|aficion|gustos|pasion)( son| es| :)+,
  watches(?= (?!and|or|too|but|for|are|is|though)[a-z]), listens to, listening to, supports, escucha, lo suyo (es|son), devoted to, cares about,
  never without, never says no to, (muy|mas) de(?! \d), without (his|her|their),
  cant(?=( \w+){1,8} to learn), fascinated (by|with), dotes on, le vuelven? loc[oa], les? laten?, prefers, prefiere,
  plays(?! with), juega al?, toca (el|la),
  partial to, worships, stans, geeks out (about|over|on), swears by, cant function (before|without), never seen (her|him) without, all things, se (pirra|muere|desvive) por, le pierden?, entendid[oa] en, se ha apuntado a,
  no hace mas que, (do|does) nothing but, no perdona, no se pierde, never misses,
  (can never have|never has|cant have) (enough|too many(?! sweets)), sucker for, appreciates?, (cant|never) (say no|says no) to
does: plays?, playing, does, goes, (is|'s) learning( to)?, learning, keen, avid, always, juega( al?)?, toca, hace, aprendiendo( a)?, sale a, se pasa el dia, practicing, takes(?= \w+ (classes|lessons)), (anything|everything) (with|involving|to do with), se la pasa, happiest (with|when|in)
fan_after: fan, fanatic, lover, nerd, geek, buff, enthusiast, addict, nut, obsessed, obsessive, freak, mad, junkie, snob, aficionado, collector, crazy(?= <end>), phase, tragic, head(?= <end>), kick, stan, daft, hoarder
liked_again: (?<!i )(?<!nt )(?<!not )(loves|adores|likes|into|obsessed with|lives for) (it|them|that( stuff)?)(?= <end>), (?<!no )le (encanta|apasiona|flipa)(?= <end>)
dislikes: >-
  (gone|went) off, (grown|grew) out of, outgr(own|ew), no longer (likes|loves|into),
  hates?, dislikes?, detests?, loathes?, despises?, (cant|can not) (stand|bear|abide|manage|cope with|have|eat|drink|wear|use|do|tolerate), <doesnt> (really |even |much |particularly )?(like|want|need|enjoy|cope with|care (for|about)),
  (not|isnt|arent|never been|no longer) (really |that |very |at all |much |too )?(into|interested in|keen on|big on|fond of|one for|a (big |huge )?fan of), (no|zero) (interest in|use for|need for|room for|space for|time for|more),
  avoid(s|ing)?, skip, exclude, excluding, except( for)?, (anything|everything) but(?! (she|he|they|i|really|does|is|still|has|<likes>) ), other than, apart from, (steer|stay|keep)(s|ing)? (clear of|away from), forget( about)?, ruled? out( so far)?, (sick|tired|bored|scared|afraid|terrified) of, fed up with,
  (allergic|intolerant|sensitive|allergy) to, (dont|do not|never) (suggest|recommend|show( me)?|say|include|give me|get (her|him|them)|buy (her|him|them)), if you (say|suggest), (isnt|not) allowed, too old for, (grown|grew) out of, outgr(own|ew),
  warned off, banned from( buying)?( her| him)?, not getting( any)?( further)?, (is|'s) over(?! \d), not another, instead of, rather than, remove, drop the, take off,
  odian?, detestan?, aborrece, no (soporta|aguanta|tolera), (no|ni|tampoco) les? (gustan?|interesan?|van?|llaman?|hacen? falta|molan?|agradan?)( nada| mucho)?, (no|ni|tampoco) (quiero|quiere|queremos|necesita)( regalarle| darle| comprarle)?,
  no puede (tomar|comer|beber|usar|llevar), no es (muy |nada |mucho )?(de|fan del?), nada de, evita(r|d)?, excepto, salvo, (todo|cosa|sea) menos, (alergic[oa]|alergia|intolerante) al?, (hart[oa]|cansad[oa]) del?, que no sean?, no me (sugieras|recomiendes|digas|pongas|muestres), descarta\w*, quita(r)?, olvida(te de)?, en (vez|lugar) de, le dan? miedo,
  refuse to (buy|get|give), (not to|dont) (give|get|buy) (her|him|them) any( more)?, (dont|do not) think (she|he|they) should have, shouldnt have, last thing \w+ (\w+ )?needs is, no necesitan,
  (please|just|definitely) not(?= \w+ <end>),
  ignores, rules out, (cut|cutting) (down on|back on|out), (trying|try) to (limit|avoid|quit|reduce), limiting, (is|'s) off(?! to| on| for| \w+ing), deserves (better|more) than, (frustrated|confused|annoyed|overwhelmed) by, no wish for, (sooner|rather) die than( go to| wear)?, (cant|wont|wouldnt) (buy|get|give) (her|him|them), pasa de, no usa, esta dejando,
  nothing \w+( \w+)? (like|such as), ((prefers|likes) to (pick|choose|buy)|picks|chooses|buys)( all)? (her|his|their) own, (hasnt|has not) (eaten|touched|worn|drunk), wont (touch|go near),
  <doesnt> (allow|want (her|him|them) (to have|having)), strict (about|on), (has|have) banned, kill me (if|for)( i (get|buy|bring)( (her|him|them))?| it( is| 's)?| it)?, no (quieren|le dejan?( tener| usar)?),
  (anything|something|ideas|there|what)( \w+){0,4} (besides|beyond), (algo|ideas) (aparte|mas alla) de,
  (and|been|gone) off(?= sugar| booze| alcohol| caffeine| dairy| meat| sweets| chocolate| coffee| wine), no debe (comer|tomar|beber),
  spare me, resents, refuses to (wear|use|eat), no( \w+)? (space|room)( left)? for, (hay fever|allergies|a rash|hives|migraines|headaches) from, (has|have) cut (off|out), caught dead (in|with), ni se te ocurra( \w+me)?, me niego a( regalarle)?, huye de, tiene prohibid[oa]s?
none_of: "no, nothing, without, nor, neither, sin, ni, nada, cero"
before_a_ban: (?:[,.;:!?()-])( and| y)?, so, but, please, just, definitely, absolutely, also, pero, asi que, por favor, algo
negation: <doesnt> drink( [,] \w+)*( [,])? (or|nor), <doesnt>, not, isnt, arent, no longer, hardly, barely, rarely, stopped, nunca, tampoco, ya no, apenas,
  gave up, given up, quit, (dejo|ha dejado)( de)?, less, fewer, menos, too \w+ for(?! (her|him|them|my|me|a|an|the)\b), (cant|shouldnt|mustnt) be,
  (nothing|anything) (that|which)
owns: >-
  already (has|have|owns?|got|bought|gave|did|done|given)( got)?( her| him| them)?, (has|have|'s) already( got)?, owns, we own, too many, (has|got) (all the|every)(?! time), ya no le caben?( mas)?, (has|got|given (her|him|them)) so many, (has|have|'s got)( got)?(?=( [\w']+){1,4} already (<end>|and|but|so)), (has|have|got) (more than )?(enough|plenty of|a million|dozens of|a drawer full of), drowning in,
  (got|gave|bought|given) (her|him|them)(?= .{0,40}(last (year|time|christmas|birthday)|already|before)), last (year|time|christmas) (i|we) (got|gave|bought|did)( her| him| them)?, i default to, i have done, copped out with,
  ya (tiene|tienen|tenemos), ya le (regale|regalamos|he regalado|compre|di), le sobran?, tiene (demasiad[oa]s|un monton de|muchisim[oa]s|mil|1000), ano pasado le (regale|regalamos|compre|di),
  (has|'s) had every, tiene tod[oa]s l[oa]s,
  (?<!we )(is|are) (already )?(getting|buying|giving) (her|him|them), was going to (get|buy)( her| him| them)?(?=( [\w']+){1,6} ([,] )?but), (has|owns?) more(?=( \w+){1,4} than),
  (used up|exhausted|ran out of|been (given|gifted)( \w+ of)?)(?! (all )?(my )?(ideas|options)), (we|i) have (done|tried), (mom|mum|dad|parents|sister|brother|family) (is|are|'s) (getting|buying|giving) (her|him|them), (he|hemos) agotado,
  (treated|bought|got) (herself|himself)( to)?, fall back on, se (acaba de comprar|ha comprado|compro)
has: has( got)?, 's got, tienen?
wants: >-
  wants, wanted, (i|we) (want|need), needs?, (asked|asking|asks|looking|begging|searching|hoping) for, would (like|love), (find|get|show) me, (buy|get|give|getting|buying) (her|him|them), (want|like|need) to (buy|get), thinking (of|about), how about, what about, wish list,
  quieren?, quiero, busco, buscando, necesita, necesito, (ha )?pedido, pid(e|io|ieron), regalar(le)?, comprar(le)?, le gustaria,
  hinting (at|about|for), dreams? of, (maybe|perhaps|quizas?|tal vez|a lo mejor)(?= (an?|some|un[oa]?s?) [a-z])
beside_the_point: >-
  (i|we) (really |also |personally )?(love|like|enjoy|hate|play|am into|am an?|am the|dont like|prefer), i am not, i know nothing about, (?<!no )me (gustan?|encantan?), yo (soy|juego|odio|no), no me gustan?,
  (doesnt|does not|dont|do not) (have|own|mind|hate|dislike), hasnt( got)?, has (no|never), never (had|been|tried), no tiene, (dont|do not) know (if|whether|what|much|anything|about), not sure (if|whether|what|about), no idea, no se (si|que|nada|de), ni idea,
  works? (at|in|as|for), trabaja (en|de|como), used to, antes, (fed|feed\w*|walk\w*|watch\w+|look\w+ after|water\w+|mind\w+) (our|my), (cuid\w+|reg[ao]\w?(do)?) (a |de )?(mis?|nuestr[oa]s?), (me|nos) (ha |han )?(cuid\w+|regado|rego|riega), not only, no solo,
  retired from
ruled_out_after: >-
  (is|are) (too|a bit|so) (babyish|childish),
  (is|are|'s|would be|were|was) (definitely |totally |also |all |both )?(out(?= <end>| of the q| too| as| because| since| and)|no good|a no( go| no)?|off limits|off the table|pointless|risky|useless|banned|a bad idea|cheating|not (an option|allowed|ok|wanted|(her|his|their) thing)|covered(?! in| with)|sorted|taken care of|a waste( of \w+)?|no (help|use)),
  (isnt|arent) (really )?((her|his|their) thing|an option|allowed), went down badly, (wont|dont|doesnt) work, bores? (her|him|them), (gives?|makes?) (her|him|them) (an? )?(migraines?|headaches?|rash|hives|sick|sneeze|itch), allergy, out of it, (she|he) (already has|has already|hates)(?= <end>),
  (mejor )?no(?= <end>| porque| que | por favor| gracias), tiene (1000|much[oa]s|muchisim[oa]s|demasiad[oa]s|de sobra)(?= <end>), (she|he) has (hundreds|dozens|loads|plenty|enough|tons)(?= <end>), ya (no |l[oa]s? )?(tiene|le sobran?)( como| un[oa]s)?( much\w+| de sobra| un monton| demasiad\w+| \d+| vari\w+| bastantes| un[oa]?)?(?= <end>), (no le (gustan?|van?|interesan?)( nada)?|l[oa]s? odia|le aburren?|le sobran?|tampoco|ni hablar|descartad[oa]s?|prohibid[oa]s?)(?= <end>), le dan? (alergia|migrana),
  bothers?( her| him| his), (ni de broma|ni loco|ni loca|ni en pintura), no (l[oa]s? )?(usa|prueba|lleva|se pone)(?= <end>), (se l[oa]s?) (compran?|regalan?|van a regalar), tiene (para aburrir|a patadas|a montones),
  (she|he) (prefers|likes|wants) to (pick|choose|buy), (has|have|'s) been (banned|outlawed|vetoed|ruled out|done( to death)?), no (quiere|necesita)(?= <end>), (esta|estan) (prohibid|descartad)[oa]s?,
  (?<!is )(?<!are )out of the question, (scares?|annoys?|confuses?|baffles?|terrif(y|ies)|does nothing for|do nothing for|(is|are) (lost|wasted) on) (her|him|them), (triggers?|sets? off) (her|his), (isnt|arent) permitted, l[oa]s? (aborrece|detesta), le (agobian?|horrorizan?|marean?)
ruled_out_again: >-
  none of (that|those), (so )?not (that|those)(?= <end>), (but|and|he|she) (has )?(quit|stopped|gave (it|that) up)(?= <end>| last| years| a ), (isnt|not) allowed (it|them|any), cant (have|eat|drink) (it|them|any)(?= <end>| now| any| right), dont go there, (has|got) (too many|enough|plenty|loads|tons)( already| of (them|those))?(?= <end>),
  (but|and) (she |he )?(hated|hates) (it|them), not any ?more, nada de eso, (pero|y) (ya )?lo (dejo|ha dejado), pero ya no(?= <end>), pero (ya )?tiene (demasiad[oa]s|much[oa]s|de sobra)(?= <end>), no puede (comerl|tomarl)[oa]s?,
  (cant stand|hates|doesnt like) (it|them|that)(?= <end>), steer clear of (that|those), (isnt|not) getting (one|it|any)(?= <end>),
  (said|say|says) no(?= <end>), (dicen?|dijo|dijeron) que no(?= <end>),
  (stay|steer|keep) (away|clear) (from|of) (that|those|them), so no more(?= <end>| of), (avoid|skip) (that|those)(?= <end>), va a ser que no, (she|he) has (hundreds|dozens|plenty|enough) of (them|those)
sour: >-
  <doesnt>, not, no, isnt, arent, hasnt, havent, shouldnt, too, again, another, enough, already, every (year|christmas|birthday|time), (last|each) (year|time|christmas), always (end up|get|give|buy|gets), end(ed)? up, (gave|given|bought|tried),
  returns?, returned, regift\w+, wasted?, lazy, boring, cliche\w*, impersonal, thoughtless, unimaginative, predictable, obvious, cop out, wrong, fail\w*, (badly|mal), nightmare, pointless, tired, sick, minefield, tricky, risky, hard, impossible, cringe\w*, awkward, weird, inappropriate, disaster, flop(ped)?, mistake, overdone, usual,
  (loads|tons|piles|hundreds|dozens|full) of(?! (time|fun)), (groaning|overflowing|stuffed|crammed|overrun|swamped) with, banned, forbid\w*, refuses?, unused, unopened, dust, <ruled_out_after>,
  nunca, ni, jamas, ya, demasiad\w+, otra vez, de nuevo, (todos los|cada) anos?, ano pasado, siempre (le|acabo|termino), acabo, hart[oa], llen[oa] de, a montones, de sobra, dan? igual, prohib\w+, van a regalar, fri[oa], impersonal, tipic[oa]s?, arriesgad[oa], visto, aburrid[oa]s?, devuelve, devolvio,
  silly, picky, fussy, stuck, rut, default, else, everyone, everybody, (pick|choose|buy)s? (\w+ )?(herself|himself), (her|his) own(?= <end>), replaced, instead, dead weight, drawer, a patadas, para aburrir, todo el mundo, servidos, agotado, verguenza,
  particular, hint,
  reacts?, allerg\w+, hates?, hated, horri\w+, awful, terrible, useless, worry, problem, bad, worst, ugh, dread\w*, stop, outlawed, vetoed, overrated, tacky, insult\w*, offend\w*, bombed, gamble, disappoint\w*, untouched, unworn, unread, ignored, exchanges?, clutter, capacity,
  sobrad[oa], sobran?, odia, alergia, fatal, fracaso, desastre, problema, cajon, cambia, atrevo, acierto con, saciedad, repetir, basta, cansad[oa], one more, die, different, better
sour_sequel: >-
  ([,] )?(so|but|and|which|asi que|pero|y) (\S+ ){0,3}(off the (list|table)|something else|i refuse|(not|wont|dont|cant|never)( \w+){1,3} (it|them|those|there)(?= <end>)|is out|'s out|are out|not doing|stopped trying|never (uses|used|wears|wore|reads|opens|opened)|otra cosa|no quiero repetir|nunca l[oa]s? \w+)
given_before: >-
  (i|we)( have| already| always| usually| normally)* (gave|give|given|bought|did|done)(?! up), (i|we)( have| already| always| usually| normally)* (got|get|buy) (her|him|them), the year before, (presents?|gifts?) (was|were),
  regal(e|amos|ado|aron), siempre le (regalo|compro|cae|doy), le (compre|compramos|di|dimos),
  (received|regifted), (everyone|everybody|people)( else)?( always)? (gets?|gives?|buys?|brings?|is bringing), usually (tuck|put|slip|send),
  <start>(did|gave|bought|got (her|him|them)), ya le (di|han caido|cayo)
welcome: >-
  <likes>, <wants>(?=( (my|mi|a mi) \w+)? (an?|new|some|un[oa]?s?) ), would be (nice|good|great|ideal|perfect|fine|ok|lovely), (is|are) (fine|ok|okay|good|great|welcome|always a|her thing|his thing|her life|his life), favou?rites?, maybe, perhaps, prefer\w*, ideally, (dont|doesnt|wouldnt) mind, (sure|know) (if|whether|about|which|what), without,
  never (have )?(too many|enough), (cant|never) (resist|say no|says no|go wrong|goes wrong), makes, making, knits, sells, designs, works?, estaria bien, quizas?, a lo mejor, tal vez, prefier\w+, favorit[oa]s?, no se si, sin, (?<!me )hace(?! \d), vende, trabaja,
  (is|are) (her|his|their) (passion|love|weakness|hobby|obsession|world|happy place), (a|big) hit, a (safe bet|winner|must), (go|goes|went) down well, (makes?|keeps?) (her|him|them|my \w+) (happy|smile), (is|are) (what|all) (she|he), (is|are)( \w+){1,4} (life|passion|joy|obsession|heart), (wears|lives in|knows (her|his)), le (pierden?|puede), es su (pasion|debilidad|perdicion|vida), son su \w+, un acierto,
  wants, hinting, (asked|asking|looking) for, thinking, busco, quiere, pid\w+, plays with, juega con
a_place: shop, store, club, company, business, designer, bar, tasting, fair, drive, gifts?, ideas?, presents?, kit, table, drinker, savvy
as_subject: (<start>|(?<=that )|(?<=thinks )|(?<=so )|(?<=and )|(?<=but )|(?<=que )|(?<=y )|(?<=pero ))((the|an?|cut|more|el|la|l[oa]s|una?))?
said_of_it: is, are, was, were, would, will, just, only, gets?, go(es)?, stays?, sits?, seems?, feels?, ends?, tends?, she, he, i, es, son, ya, se, les?, l[oa]s?, tiene
a_place_or_owner: (tienda|club|fabrica|empresa|feria|cata) de, (on|off|with|from|in|by) (his|her|their|the), (en|con|de) su, en (el|la),
  (his|their|sus?|<start>her|(and|but|that|because|so) her|lost her|broke her)( old| current)?
has_everything: >-
  (already )?(has|have|owns|got) (got )?(absolutely |literally |pretty much |just about |basically )?(everything|it all)(?! (for|from|by|related)), buys (\w+self )?(everything|whatever|anything), (doesnt|dont) (need|want) anything(?= <end>), (needs|wants)( for)? nothing(?= <end>),
  (ya )?(lo )?tienen? (de )?todo(?! (el|lo|para)), no (le falta|necesita)( de)? nada(?= <end>), se (lo )?compran? (de )?todo
turn: but, so, because, though, although, however, since, while, whereas, if, when, which, pero, porque, aunque, asi que, pues, ya que, cuando, mientras, sino
subject: she, he, they, i, we, who, ella, yo
denied: (not|isnt|no longer|no es|ya no es)( an?| really| actually)?
an_article: (an?|una?|un[oa]s|new)( (new|good|nice|decent|cheap|proper|pair of|buen[oa]?s?))*
for_or_under: for, para, under, below, up to, less than, por, de menos de, hasta
for_someone: (for|para)(?! every| cada| years), under, below, up to, less than, de menos de, hasta
joiner: and, or, nor, /, plus, y, e, o, u, ni
before_a_verb: and, also, now, still, y, ahora, tambien, que
after_a_verb: <end>, with, \d+ (x|times|days|miles|km), to work, twice, once, weekly, competitively, religiously, constantly, everywhere, nonstop, for fun, (on|at|in) (the )?(weekends?|mornings?|evenings?|sundays|saturdays), a bit, un monton, genial, muy bien, fenomenal, como nadie, desde, los (domingos|sabados|findes|fines), and, a lot, every, daily, most, all the time, regularly, marathons, y, mucho, muchisimo, todos, cada, a diario, bastante
pursues: >-
  (reads?|reading|studies|studying|follows|watches|watching|about|buys|drinks|takes|taking|makes|grows|(with|knows|on) (his|her)|every|has an?|(is|'s) an? (retired|keen)|very|nothing but|ve|lee|estudia|sigue|toma|hace|hacer|sacando|tomando|haciendo|mirando|sale a|sobre)( (the|lots of|a lot of|much[oa]s?|un[oa]s|el|la|l[oa]s))?
item_edge: <end>, <joiner>, \d+, [$€£]
christian: christian\w*, cristian\w+, church\w*, iglesia, parroquia, bibl\w+, cath?olic\w*, mass, misa, jesus, virgen, rosar(y|io), baptist, evangelic\w+, scripture, pastor, priest
or_else: (or|nor|ni|o)( (an?|any|una?))?
full_stop: "[.;!?]"
comma: "[,()-]"
british: mum, bloke, lad, my mate, favourite, neighbour, premier league
toys: toy, juguete, hot wheels
# Phrases in which a word for an interest or a thing means something else.
idioms: >-
  running (out|late|low|around|errands|a business), (is|are) reading this, thanks for reading, in the long run, piece of cake, (not )?(my|her|his) cup of tea, drives? me \w+, (family|medical|long|order|our) history, (retirement|nursing|care) home,
  (on|over) the phone, no nonsense, (by|on the) (train|car|plane), (no|much|little|enough|of|takes? up|limited|counter) space, state of the art, (in )?good faith, by nature, (drawing|draw) a blank, fishing for, (hunting|camping out) for, (gift|bargain|house|job) hunting,
  (short on|tight on|much|of|for the|waste|her|his|their) (money|cash)(?<!give her money), money (is|'s|isnt), cant travel, last minute, office politics, (writing|write) (to|because|from|this), black friday, stocking \w+,
  (me|que|no|se|lo) (corre|vino), corre prisa, vino (a|de visita), poco espacio, sin espacio, larga historia, (de|poco|mucho|tanto|el) dinero, a ciencia cierta,
  in writing, frozen (yog\w+|foods?|meals?|pizzas?|shoulder), (un|su|con) encanto, te llamas,
  running (joke|gag|on empty), (years|christmases|birthdays) running, (she|he|who) trains, a history of, mess(es|ing)? (about|around|up|with),
  (mother|mom|mum|father|dad|madre|padre|mama|papa) (of|de) [1-9](?! (years|anos))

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
cheaper: >-
  cheaper, (less|too|bit|are|so|very) (expensive|pricey|dear|costly)(?<!not too expensive), (more )?affordable, lower (the )?(price|budget)(?! to), spend less, too much money, costs? (less|too much), (mas|algo) (barat|economic)\w+, (menos|muy|demasiado) car[oa]s?, gastar menos, baja el precio
others: >-
  others, (other|more|different|new|fresh) (ideas|options|ones|suggestions|gifts|things), (something|anything|what) (else|different), (show|give)( me)? more(?! like), ^more(?= <end>| please), any more(?= \?), none of (these|those|them), try again, (dont like|hate|not) (any( of (these|those|them))?|these|those|them),
  otr[oa]s(?= <end>| ideas| opciones| regalos| cosas| por| distint| diferent), otra cosa, mas (ideas|opciones), algo (diferente|distinto), (muestrame|ensename|dame|ver) mas(?! como), no me (gusta|convence) ningun[oa], ningun[oa] me \w+, que mas,
  (something|anything) (a bit |a little )?(more|less) (?!like|expensive|affordable)\w+, algo (mas|menos) (?!barat|car|econ)\w+,
  (these|they|those) are (all )?(terrible|awful|bad|boring|useless|wrong), son (horribles|aburrid[oa]s|mal[oa]s)
keep: keep, save, hold on to, pin, (i )?(like|love)(?= the|[ ][#]| number| \d), (i will|ill) take, is (good|great|perfect), me quedo con, guarda(me|r)?, conserva(r)?, manten(er)?, deja(me)?, me (gustan?|encantan?)
more_like: (more|others?|something|anything|ones|ideas|stuff|things) (\w+ )?like, similar( ones)?( to)?, along the lines of, (mas|otr[oa]s|algo) (\w+ )?como, parecid[oa]s?, similares, del estilo
more_like_that: <more_like> (that|this|it|es[eao]|est[eao])
already_has: already (has|have|owns|got), (has|owns|'s got), ya (l[oa]s? )?tienen?
not_for_them: >-
  not(?= the|[ ][#]| number| \d| for), no(?= to|[ ][#]| \d| <end>), remove, drop, ditch, lose, skip, delete, get rid of, replace, swap, <doesnt> (like|want|use|work|suit|fit), (would )?hates?, isnt (for|right|her|his),
  quita(r|me)?, elimina(r)?, descarta(r)?, cambia, fuera, no (le|me) (gusta\w*|va|pega|convence|sirve), no es para
card_1: number one, numero uno, first, 1 (st|o), primer[oa]?
card_2: second, 2 (nd|o), segund[oa]
card_3: third, 3 (rd|o), tercer[oa]?
card_4: fourth, 4 (th|o), cuart[oa]
card_5: fifth, 5 (th|o), quint[oa]
card_number: "[1-5]"
card_last: last(?! (year|time|week|month|minute|christmas)), ultim[oa]
first_few_cards: first [2-5], [2-5] primer[oa]s
before_card: <keep>, <more_like>, <already_has>, <not_for_them>, the, number, card, option, idea, to, and, or, but, like, love, not, no, of, el, la, al, numero, opcion, y, o, pero, [#,.;]
after_card: <end>, one, idea, card, option, gift, and, or, but, is, isnt, looks, please, too, already, she, he, show, more, y, o, pero, ya, no, es, me, le, lo, la, opcion, por, tambien, que, keep, drop, remove
said_of_card: (one )?(is|isnt|looks|she|he), ya, no, me
