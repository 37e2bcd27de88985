# What the words in a cell mean. Case, accents, spaces and punctuation don't count.
flag:
  "yes": ["true", "yes", "y", "1", sí, verdadero, sim, verdadeiro, oui, vrai, ja, wahr, vero, waar,
    x, "on", published, publish, public, live, active, visible, enabled, publicado, activo]
  "no": ["false", "no", "n", "0", falso, não, non, faux, nein, falsch, nee, onwaar, "off"]
stock:
  in: [in stock, available, limited availability, low stock, en stock, disponible, en existencia,
    em estoque, disponível, auf lager, vorrätig, verfügbar, disponibile, op voorraad]
  out: [out of stock, sold out, sold, unavailable, not available, not in stock, no stock,
    discontinued, preorder, agotado, agotada, sin stock, sin existencias, no disponible, esgotado,
    fora de estoque, indisponível, épuisé, rupture de stock, ausverkauft, nicht vorrätig,
    nicht auf lager, nicht verfügbar, esaurito, uitverkocht, out, oos, none left, no hay,
    fuera de stock, vendido]
status:
  withheld: [draft, archived, unlisted, hidden, private, pending, inactive, disabled, unpublished,
    trash, deleted, borrador, archivado, oculto, privado, inactivo, rascunho, brouillon, entwurf]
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
