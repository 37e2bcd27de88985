# What the words in a cell mean. Case, accents, spaces and punctuation don't count.
flag:
  "yes": ["true", "yes", "y", "1", sí, verdadero, sim, verdadeiro, oui, vrai, ja, wahr, vero, waar,
    x, "on", published, publish, public, live, active, visible, enabled, publicado, activo]
  "no": ["false", "no", "n", "0", falso, não, non, faux, nein, falsch, nee, onwaar, "off"]
stock:
  in: [in stock, available, limited availability, low stock, en stock, disponible, en existencia,
    em estoque, disponível, auf lager, vorrätig, verfügbar, disponibile, op voorraad, back in stock,
    available now, in stock now, ready to ship, few left, last one, limited stock, unlimited,
    infinite, plenty, online only, hay stock, con stock, últimas unidades, lieferbar,
    sofort lieferbar, low, few, limited, ships today, ships now]
  out: [out of stock, sold out, sold, unavailable, not available, not in stock, no stock,
    discontinued, preorder, agotado, agotada, sin stock, sin existencias, no disponible, esgotado,
    fora de estoque, indisponível, épuisé, rupture de stock, ausverkauft, nicht vorrätig,
    nicht auf lager, nicht verfügbar, esaurito, uitverkocht, out, oos, none left, no hay,
    fuera de stock, vendido, none, nil, zero, gone, all gone, in store only, ninguno, ninguna, nada]
  later: [backorder]
stock_openings:  # these settle a cell whatever follows them
  out: [out of stock, sold out, unavailable, not available, not currently, not yet, not in stock,
    no stock, no longer, none left, none in stock, none available, discontinued, preorder, presale,
    coming soon, back in, back soon, back on, due in, in stock soon, available soon, restocking,
    none until, none till, out until, out till, available from, expected,
    awaiting stock, agotad, sin stock, sin existencias, no disponible, no hay, fuera de stock,
    próximamente, preventa, esgotado, indisponível, épuisé, rupture, ausverkauft, nicht vorrätig,
    nicht auf lager, nicht verfügbar, nicht lieferbar, esaurito, uitverkocht]
  later: [backorder, on backorder, available on backorder, available for backorder,
    available to order, made to order, build to order, special order, on order, bajo pedido,
    sobre pedido, a pedido, por encargo, sob encomenda, sur commande, lieferrückstand]
back_orders:
  allowed: [continue, notify]
condition:
  new: [new, brand new, new condition, new with tags, new in box, sealed, nuevo, nueva, novo, neuf,
    neu, nuovo, nieuw]
  used: [good, very good, excellent, fair, acceptable, mint]
worn:  # openings
  used: [used, pre-owned, preloved, second hand, like new, as new, open box, vintage, antique,
    damaged, usad, segunda mano, seminuevo, como nuevo, occasion, d'occasion, gebraucht, usato,
    tweedehands, gebruikt]
  refurbished: [refurb, renewed, reconditioned, remanufactured, certified refurbished,
    reacondicionad, recondicionad, reconditionné, generalüberholt, ricondizionat]
free:
  free: [free, included, incl, no charge, no cost, free of charge, gratis, gratuito, gratuita,
    gratuit, gratuite, incluido, sin cargo, sin costo, sin coste, offert, offerte, kostenlos,
    kostenloser, kostenfrei, versandkostenfrei]
cost_words:  # they stand beside a shipping cost, and change nothing
  spare: [shipping, delivery, postage, p&p, ships, for, flat, rate, fee, standard, tracked,
    per, item, order, worldwide, nationwide, envío, entrega, estándar, frete, livraison, versand, spedizione,
    verzending]
free_from:  # openings
  threshold: [free over, free above, free from, free on orders, free orders, free with orders,
    gratis desde, gratis a partir de, kostenlos ab]
collection:  # openings of services that deliver nothing
  collection: [pickup, local pickup, store pickup, in-store, collect, click and collect,
    click & collect, recogida, retiro, retirada, retrait, abholung, selbstabholung]
short_waits:
  "0": [same day, same day delivery, today, mismo día, el mismo día, en el día]
  "1": [next day, next day delivery, next business day, next working day, overnight, tomorrow,
    día siguiente, al día siguiente]
waits:
  hours: [h, hr, hrs, hour, hours, hs, horas, heures, stunden, ore, uur]
  days: [d, day, days, workdays, weekdays, día, días, jour, jours, tag, tage, tagen, werktag,
    werktage, werktagen, arbeitstage, giorno, giorni, dag, dagen, werkdagen]
  weeks: [wk, wks, week, weeks, semana, semanas, semaine, semaines, woche, wochen, settimana,
    settimane, weken]
  months: [month, months, mes, meses, mois, monat, monate, mese, mesi, maand, maanden]
  dispatch: [ships, shipped, dispatch, dispatched, dispatches, ready, made, processing, handling,
    envía, despacho, expédié, versandfertig]
  more: [least, over, min, minimum, mínimo, from, desde, ab]
  spare: [to, a, or, and, between, up, in, within, at, about, approx, around, usually, est,
    allow, please, shipping, approximately, typically,
    estimated, max, business, working, calendar, delivery, delivered, arrives, standard, de, en, y,
    o, se, entre, hasta, aprox, entrega, hábil, hábiles, laborable, laborables, úteis, até, sous,
    ouvrés, ouvrables, bis, ca, lavorativi, tot]
  "1": [one, un, una]
  "2": [two, dos]
  "3": [three, tres]
  "4": [four, cuatro]
  "5": [five, cinco]
  "6": [six, seis]
  "7": [seven, siete]
  "8": [eight, ocho]
  "9": [nine, nueve]
  "10": [ten, diez]
status:
  withheld: [draft, archived, unlisted, hidden, private, pending, inactive, disabled, unpublished,
    trash, deleted, borrador, archivado, oculto, privado, inactivo, rascunho, brouillon, entwurf]
choices:  # in a title, they tell variants apart
  size: [xxs, xs, s, m, l, xl, xxl, xxxl, extra, x, small, medium, large, big, mini, petite, short,
    long, tall, regular, standard, wide, narrow, a, of, in, pequeño, pequeña, chico, chica, mediano,
    mediana, grande]
  unit: [size, uk, us, eu, pack, talla, talle, tamaño, taille, größe, gr, g, kg, mg, oz, lb, lbs,
    ml, cl, fl, mm, cm, inch, ft, gb, tb]
  colour: [colour, color, light, dark, black, white, grey, gray, red, orange, yellow, green, blue,
    navy, teal, purple, pink, brown, beige, cream, ivory, khaki, olive, burgundy, charcoal, gold,
    silver, rose, negro, negra, blanco, blanca, gris, rojo, roja, naranja, amarillo, amarilla, verde,
    azul, morado, violeta, rosa, marrón, dorado, plateado, schwarz, weiß, grau, rot, gelb, grün, blau,
    noir, blanc, rouge, jaune, vert, bleu]
gender:
  female: [female, women, woman, womens, girls, f, mujer, femenino, feminino, femme, damen, weiblich]
  male: [male, men, man, mens, boys, m, hombre, masculino, homme, herren, männlich]
age_group:
  newborn: [newborn, recién nacido]
  infant: [infant, bebé]
  toddler: [toddler]
  kids: [kids, children, niños]
  adult: [adult, adults, adulto, adultos]
blank:
  blank: ["", n/a, "null", none, nan]
totals:
  total: [total, totals, grand total, subtotal, sum, totales, suma, summe, gesamt, totale, totaal]
