# Words of a request that say nothing about which product would suit. Grammar, relationships,
# occasions and currency codes are added to them.
commonplace: >-
  gift present idea thing stuff something anything item product shop store buy bought find look looking search show see help suggest
  recommend sell stock choose pick know clue sure guess hi hello hey thanks please sorry actually
  like love enjoy adore fan obsessed favourite favorite interested keen into lot big huge little nice good great best special lovely perfect
  budget spend price cost cheap cheaper dearer expensive other different max maximum minimum most least about around under over roughly approximately
  dollar buck pound quid euro peso real rupee dirham ten twenty thirty forty fifty sixty seventy eighty ninety hundred thousand
  year month week weekend day today tomorrow tonight time old age turning first last next new every always
  monday tuesday wednesday thursday friday saturday sunday january february march april june july august september october november december
  deliver delivery arrive ship shipping send needed rush hurry
  person people someone man woman guy lady girl boy kid child adult teen teenager law family secret santa say thank went came talk told mention keep seem
  regalo regalar regalarle detalle cosa algo producto tienda comprar busco buscar buscando quiero quisiera necesito tienen teneis venden ayuda hola gracias favor
  gusta gustan encanta encantan adora favorito favorita fanatico fanatica mucho bonito bonita bueno buena mejor especial
  presupuesto gastar precio barato barata caro cara otro otra maximo minimo hasta unos unas menos dolar libra mil cien
  ano mes semana dia hoy manana tiempo edad todo cada siempre dar persona hombre mujer chico chica nino nina trabajo companero companera
# Currency codes that are also words for things.
not_currencies: [cup, pen, top, mop, gel, mad, sos, bob, bam, rub]
