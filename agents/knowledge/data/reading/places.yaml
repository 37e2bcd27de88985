# Cities, regions and informal names. The countries' own names come from Babel.
US: >-
  usa, the us, u s a, the states, america, eeuu, ee uu, alabama, alaska, arizona, arkansas, california, colorado, connecticut, delaware, florida,
  georgia, hawaii, idaho, illinois, indiana, iowa, kansas, kentucky, louisiana, maine, maryland, massachusetts, michigan, minnesota, mississippi,
  missouri, montana, nebraska, nevada, new hampshire, new jersey, new mexico, new york, north carolina, north dakota, ohio, oklahoma, oregon,
  pennsylvania, rhode island, south carolina, south dakota, tennessee, texas, utah, vermont, virginia, washington, west virginia, wisconsin, wyoming,
  new england, nyc, nueva york, brooklyn, los angeles, chicago, houston, phoenix, philadelphia, philly, san antonio, san diego, dallas, austin, san francisco,
  seattle, denver, boston, miami, atlanta, portland, las vegas, detroit, nashville, minneapolis, orlando, tampa, baltimore, pittsburgh, new orleans, sacramento
GB: >-
  uk, britain, great britain, england, scotland, wales, northern ireland, inglaterra, escocia, london, londres, manchester, birmingham, leeds, glasgow,
  edinburgh, liverpool, bristol, sheffield, cardiff, belfast, newcastle, nottingham, brighton, oxford, yorkshire, cornwall, devon, kent, essex
CA: toronto, vancouver, montreal, calgary, ottawa, edmonton, winnipeg, halifax, ontario, quebec, alberta, british columbia, nova scotia, manitoba
AU: sydney, melbourne, brisbane, perth, adelaide, canberra, hobart, queensland, tasmania, nsw, new south wales
NZ: nz, auckland, wellington, christchurch
IE: dublin, cork, galway
IN: mumbai, delhi, new delhi, bangalore, bengaluru, chennai, kolkata, hyderabad, pune, ahmedabad, jaipur, kerala
ES: >-
  madrid, barcelona, valencia, sevilla, seville, zaragoza, malaga, bilbao, murcia, alicante, granada, vigo, valladolid, gijon, oviedo, pamplona,
  salamanca, santander, coruna, mallorca, tenerife, canarias, galicia, asturias, andalucia, cataluna, santiago de compostela
MX: cdmx, mexico city, ciudad de mexico, guadalajara, monterrey, puebla, tijuana, queretaro, cancun, merida, oaxaca, toluca, veracruz, jalisco, chihuahua
AR: buenos aires, caba, rosario, mendoza, la plata, mar del plata, tucuman
CO: bogota, medellin, cali, barranquilla, bucaramanga
CL: santiago, santiago de chile, valparaiso, vina del mar
PE: lima, arequipa, cusco
UY: montevideo
EC: quito, guayaquil
VE: caracas, maracaibo
BO: la paz, cochabamba
PY: asuncion
DO: santo domingo
BR: sao paulo, rio de janeiro
FR: paris, lyon, marseille
DE: berlin, munich, hamburg, frankfurt
IT: rome, roma, milan
PT: lisbon, lisboa, porto
NL: holland, holanda, amsterdam, rotterdam
BE: brussels, bruselas
CH: zurich, geneva, ginebra
AT: vienna, viena
SE: stockholm
"NO": oslo
DK: copenhagen
PL: warsaw, krakow
JP: tokyo, tokio, osaka
KR: seoul, korea
HK: hong kong
PH: manila
AE: uae, dubai, abu dhabi
ZA: cape town, johannesburg
NG: lagos
KE: nairobi
