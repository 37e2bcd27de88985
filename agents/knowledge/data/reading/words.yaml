# Everyday words, without accents. They tell the two languages apart, end a noun phrase, and are
# never taken for an interest or a thing to avoid.
grammar:
  en: >-
    a about after again ago all almost already also always am an and another any anymore anyone anything anyway anywhere are arent around as at away back be because been
    before being both but by can cant could couldnt did didnt do does doesnt doing dont down during each either else enough especially etc even ever every
    everyone everything except for from get gets getting give given gives giving go goes going gone got had has hasnt have havent having he her here hers herself him himself his how i if in
    instead into is isnt it its just keep keeps lately least less let like likes love loves made make makes many may maybe me might mine more most mostly much must my myself need needs neither
    never next no none nor not nothing now nowadays of off often ok okay on once one ones only onto or other others our out over own per please pls plz rather really recently
    said same say says see she should since so some someone something sometimes still such than thank thanks that the their them then there these they think this those though
    through till to today too under unless until up us use used uses very want wanted wants was wasnt we well were what whatever whatsoever when where whether which while who whose why will with without wont
    would wouldnt yeah yes yet you your actually basically honestly probably definitely obviously lol lives works spends buys buy bought looking know knows guess
    ish tho tbh btw fyi completely entirely sadly unfortunately far whom 's youve youre id ill shed shell hed hell theyve theyd theyll itll wed according mate known apparently constantly
  es: >-
    a ademas ahi ahora al algo alguien algun alguna algunas alguno algunos alla alli ante antes aqui asi aun aunque bastante bien cada casi como con contra cual cualquier cuando
    cuanto da dan de del demasiado demasiada demasiados demasiadas desde despues dice donde durante e el ella ellas ellos en entre era eres es esa esas ese eso esos esta estan estar estas
    este esto estos estoy favor fue gracias gusta gustan encanta encantan ha hace hacen hacer han hasta hay he hemos igual ir la las le les lleva lo los luego mas me mejor menos mi mis mismo misma mucha muchas
    muchisimo mucho muchos muy nada nadie necesito ni ningun ninguna ninguno no nos nuestra nuestro nunca o otra otras otro otros para pero poco por porfa porque pues puede puedo que quien quiere
    quiero quiza quizas se sea sean segun ser si siempre sin sobre solo somos son soy su sus tal tambien tampoco tan tanto te tenemos tener tenga tengo tiene tienen toda todas
    todavia todo todos tu u ultimamente un una unas uno unos va vamos van ver vez vive voy y ya yo busco sabe creo verdad trabaja usa
# Words that may stand before or after a thing without changing which thing it is.
padding: >-
  $ € £ is 's huge massive total lifelong a an the any some another more other her his their my our all of those these that new good nice great decent proper cheap fancy expensive little big really very too so also
  especially mostly just even anything everything something stuff things thing gear related themed kit kits set sets equipment items products accessories gifts gift presents present
  pair kind kinds sort sorts type lots loads tons plenty many much with involving about to do doing play playing go going watch watching wear wearing wears eat eating eats drink drinking drinks use using collecting keep leave pairs le regalen regale regalamos compre den follow listen mira ve sigue every usual strong box bottle buy buying give giving
  el la los las un una unos unas su sus mi mis de del al mas otro otra otros otras nuevo nueva buen buena buenos buenas bonito bonita mucho mucha muchos muchas muchisimo muy todo toda todos todas
  tambien cosa cosas nada algo con tipo relacionado relacionada regalo regalos articulos productos accesorios ningun ninguna hacer jugar ver ir salir tomar comer usar usa come toma lleva lo que sea tenga lleve
# Words that follow "loves" or "no" without naming an interest or a thing.
vague: >-
  idea ideas guide list similar parecido jaja jajaja haha romance toxic notion clue clues budget limit rush hurry worries problem preference preferences hobbies hobby interests interest kids children time room space way nonsense matter longer
  luck deadline date occasion reason pressure fuss allergies restrictions people family life home house work job school friends surprises surprise fun laugh laughing
  practical useful simple special thoughtful unique personal generic boring weird crazy cheesy tacky silly daft stupid huge large small heavy pricey cliche serious romantic
  sentimental extravagant flashy over lame basic obvious typical usual ordinary girly childish fragile bulky intimate inappropriate offensive major specific particular real
  picky fussy hard difficult easy impossible sure quality busy happy funny sweet kind lovely quiet shy smart cool cute best old young older younger first last second third
  year years month months week weeks day days weekend weekends morning night moment lot bit deal price prices shipping delivery help advice suggestions suggestion recommendations options
  spending spend cost costs max maximum minimum total tops hi hello hey bye sorry talking talk trying try taking take staying stay keeping being seeing helping finding find
  shopping show attention change mornings crowds everybody nobody place places world junk rubbish crap tat waste stuff things thing gift gifts present presents
  nice good great bad cheap cheaper expensive fancy big little new test testing fine right wrong hmm um thx
  ideas prisa presupuesto limite aficiones gustos tiempo sitio espacio gente familia vida casa trabajo amigos sorpresas sorpresa practico practica practicas util utiles especial original
  caro cara caros caras barato barata tipico tipica generico cursi raro aburrido grande pequeno personal romantico sencillo sencilla dificil facil ano anos mes meses semana
  dia dias precio envio ayuda sugerencias opciones gastar maximo minimo hola buenas buenos tardes noches adios vale estar pasar hablar reir cosa cosas regalo regalos detalle detalles
  detallito regalito tonterias chorradas particular concreto bonito bonita bonitas bueno buena mundo regalar regalarle comprar comprarle
  pick choose pasarme pasar gastarme complicarme repetir equivocarme quedar parecer seguro hechas hechos hecha hecho
# Words that a slip of the fingers is corrected to, beside those of the other files.
often_misspelt: >-
  present birthday budget dollars pounds euros pesos around under about between maximum loves likes enjoys hates obsessed already doesnt allergic vegan vegetarian diabetic
  years months tomorrow tonight monday tuesday wednesday thursday friday saturday sunday january february september october november december cheaper something everything nothing
  regalo presupuesto dolares maximo gusta gustan encanta encantan tiene manana miercoles viernes barato hasta
# Shorthand, and slips too short to correct by likeness.
respell:
  {shes: "she 's", hes: "he 's", im: i am, ive: i have, weve: we have, theyre: they are, thats: "that 's", whats: "what 's", whos: "who 's", cannot: cant, luvs: loves, luv: love, lvs: loves,
   liks: likes, lieks: likes, "n": and, "&": and, "+": and, w: with, abt: about, bout: about, approx: about, aprox: about, yrs: years, yr: year, yos: years, mos: months, mths: months, wks: weeks, wk: week,
   tmrw: tomorrow, tmr: tomorrow, tomoz: tomorrow, idk: i dont know, dunno: dont know, smth: something, sth: something, bc: because, cuz: because, coz: because, gfit: gift, fro: for, teh: the,
   wendsday: wednesday, wensday: wednesday, weds: wednesday, thurs: thursday, tues: tuesday, fri: friday, two: "2", dos: "2", veintidos: "22", veintitres: "23", veintiseis: "26",
   tenner: 10 pounds, fiver: 5 pounds, fortnight: 2 weeks, q: que, xq: porque, pq: porque, porq: porque, pa: para, xa: para, tb: tambien, tmb: tambien, anitos: anos, anios: anos, nose: no se,
   xfa: porfa, porfis: porfa, ke: que, nefew: nephew, neice: niece, cunao: cunado, ofi: oficina, fana: fanatico, pirulos: anos, anyos: anos, b4: before,
   twenties: 20 s, thirties: 30 s, forties: 40 s, fifties: 50 s, sixties: 60 s, seventies: 70 s, eighties: 80 s, nineties: 90 s, mnths: months}
# More words that give a short message's language away.
telltale:
  en: >-
    gift present birthday christmas mom mum mother dad father sister brother wife husband girlfriend boyfriend friend niece nephew daughter aunt uncle grandma grandpa
    coworker boss teacher neighbor years old dollars bucks budget cheaper show surprise first second third hello hi hates tomorrow twenty thirty forty fifty hundred
  es: >-
    regalo cumple cumpleanos navidad reyes madre padre hermana hermano esposa marido novia novio amiga amigo sobrina sobrino hija hijo tia tio abuela abuelo suegra suegro
    cunado cunada jefe jefa nieto nieta prima primo nina nino anos dolares pavos presupuesto barato baratos barata baratas muestrame sorprendeme primero segundo tercero hola odia manana
    bebe meses maximo veinte treinta cuarenta cincuenta cien quinientos guarda quita
# Words that are left off the start, and off the end, of a thing's name.
openers: a an the her his their my our any some more another and or to plays playing play does doing watches watching collects collecting el la los las un una unos unas su sus mi mis de del al y o
closers: stuff things gear related themed gifts gift presents fan lover nerd buff and or the of y o de
# An interest's words that as often mean something else ("she trains daily", "needs her space").
# They count after a liking, or as an item in a list.
ambiguous: >-
  monos leon vacas wolf bunny ducks bears trolls nirvana olaf luigi simba minnie paddington firefighters bomberos
  trains space history magic tools princess nature beauty faith running drawing flags buildings trees mountains bugs spicy vintage retro pilot author acting lifting stem
  relaxing sleep sleeping codes planes jets bridge frozen numbers cards squash rocks stars shoes wheels lab handy photos journals bands records metal blues classical salsa walking
  walks walker outside camp fish hunter tomatoes trips games film soaps drama hamilton cycle laps weights rings stitch elsa harley drake halo sonic oasis mario christian jesus
  car bird bee cakes cruise photograph concert mechanic historical draw sketch mysteries festivals margarita brandy sherry burgundy viola stout seals boulders stylish fiction outfits relaxation massage
  historia magia princesa herramientas mangas cava corredor dormir descansar series fotos piedras discos heavy andar rutas tomates cartas entrenar trail ron canas
  tartas tortas pasteles bodegas torno salchicha canario mecanica encanto terror cristiano
# The forms of the verbs that open an interest's phrase.
verbs:
  [make makes making, take takes taking, play plays playing, build builds building, grow grows growing, collect collects collecting, fix fixes fixing, ride rides riding, learn learns learning,
   hacer hace haciendo, sacar saca sacando, tomar toma tomando, jugar juega jugando, tocar toca tocando, montar monta montando, ver ve viendo, ir va, salir sale, aprender aprende aprendiendo]
# Words that look like the singular of a thing, and usually mean something else.
not_singulars: [mes, watch, sweet, experience, spirit, vale, train, boot, tie, cream, arma, entrada, serie]
# Numbers that stay words, since they so often mean something else.
small_numbers: {one: 1, first: 1, un: 1, uno: 1, una: 1, primer: 1, second: 2, both: 2, ambos: 2, ambas: 2, three: 3, third: 3, tres: 3}
# What may follow the root of an interest's name in another form of it.
endings: s es ling dor dora e ed er ers r ist ists st sts ing re a o ar or ora ando iendo ero era ista
# Interests that someone has by owning one.
pets: dogs cats horses
