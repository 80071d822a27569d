### Machine-translated from English, and not checked by a native speaker.
### Traducción automática del inglés.

game-tagline = Corre, trepa y salta sobre las nubes
game-author = El equipo de Surefoot
game-credit = El androide, su movimiento, el paisaje y cada sonido salen del propio código del juego.
chapter-the-town = El Pueblo
chapter-the-monastery = El Monasterio
chapter-the-foundry = La Fundición
chapter-long-courses = Circuitos largos

## The Yard

yard-title = El Patio
yard-description = Un patio sobre las nubes, con un sitio para probar cada movimiento.
yard-sign-outer-courts =
    Patios exteriores
    Izquierda: portales a las contrarrelojes.
    Derecha: movimientos para ir rápido.
yard-sign-the-yard =
    El Patio
    { $forward } { $left } { $back } { $right } para moverte
    { $sprint } esprinta, { $jump } salta
yard-sign-look-around =
    Mira a tu alrededor
    { $view } primera o tercera persona
    Los portales están detrás de ti
yard-sign-twelve-gems =
    Doce gemas
    se esconden en el Patio.
    ¿Las encontrarás todas?
yard-sign-pool =
    Piscina
    { $crouch } bucea, { $jump } sube.
    Nada hacia el borde para salir.
yard-sign-ladder =
    Escala
    Camina hacia ella para trepar.
    { $jump } salta, { $crouch } te suelta.
yard-sign-stairs =
    Escaleras
    No hace falta saltar.
    Baja la vista y mira tus pies.
yard-sign-spiral-stairs =
    Escalera de caracol
    Lleva al tobogán.
    Lo azul resbala.
yard-sign-ramps =
    Rampas
    Hasta 50° se sube andando.
    Con más pendiente, resbalas.
yard-sign-blocks =
    Bloques
    Avanza contra uno bajo para subirte.
    { $jump } para agarrar uno alto.
yard-sign-gaps =
    Huecos
    { $sprint } y { $jump } en el borde.
    Si no llegas, te agarras.
yard-sign-kerbs-and-rocks =
    Bordillos y rocas
    Hasta 35 cm es solo un paso.
    Cada pie encuentra su apoyo.
yard-sign-beams =
    Vigas
    De 50, 25 y 10 cm de ancho.
yard-sign-crawl-space =
    Paso bajo
    { $crouch } para agacharte.
    { $roll } rueda, y es más rápido.
yard-sign-hand-over-hand =
    Mano tras mano
    Cuélgate de la cornisa derecha
    y sigue la ranura con { $left }.
yard-sign-ledges =
    Cornisas
    { $jump } para agarrarte. { $forward } sube,
    { $crouch } te suelta.
yard-sign-mirror =
    Espejo
    { $view } para la primera persona:
    el cuerpo que ves es el tuyo.
yard-sign-switch = Pulsador
yard-sign-stabilisation =
    Estabilización
    Con la placa encendida, la vista oscila.
    Corre a la rejilla en primera persona.
yard-sign-moon-garden =
    Jardín lunar
    Aquí hay poca gravedad.
    Mantén { $jump }.
yard-sign-spring =
    Muelle
    { $jump }
yard-sign-lifts =
    Ascensores
    Lo que tiene rayas se mueve.
    Salta mientras sube y vuela más alto.
yard-sign-shuttle =
    Lanzadera
    Caer no cuesta nada:
    vuelves al arco.
yard-sign-turntable =
    Plato giratorio
    Te gira a ti y a tu vista.
yard-sign-seesaw =
    Balancín
    Pesas 75 kg.
yard-sign-crates =
    Cajas
    Camina contra una para empujarla.
    { $jump } te sube encima.
yard-sign-target-range =
    Campo de tiro
    { $draw } saca, { $fire } dispara.
    En tercera persona, { $target } fija.
yard-sign-while-locked-on =
    Con el blanco fijado
    { $jump } con { $left } o { $right } esquiva,
    y con { $back } da un mortal.
yard-sign-tight-corridor =
    Pasillo estrecho
    Pruébalo en tercera persona:
    la cámara evita las paredes.
yard-sign-vault =
    Salto de valla
    { $sprint } hacia un muro bajo.
    Sales con más velocidad.
yard-sign-ground-slide =
    Deslizarse
    { $sprint } y luego { $crouch }.
    Sal con { $jump } y no frenas.
yard-sign-wall-run =
    Correr por la pared
    { $sprint } junto a la pared y { $jump }.
    No sueltes { $forward }.
yard-sign-wall-kick =
    Rebote en la pared
    { $jump } hacia una pared, y otra vez
    en cada toque, hasta el tejado.
yard-sign-landing-roll =
    Rodar al caer
    Salta y pulsa { $roll }
    justo antes de aterrizar.
yard-sign-one-way-platforms =
    Plataformas de un sentido
    Atraviésalas con { $jump }.
yard-sign-ice =
    Hielo
    Cuesta arrancar
    y cuesta parar.
yard-sign-conveyors =
    Cintas
    Te llevan consigo.
    Un salto conserva su velocidad.
yard-sign-time-trials =
    Contrarreloj
    Entra en un portal para empezar.
    Medallas y gemas desbloquean colores.

## Market Day

market-day-title = Día de Mercado
market-day-description = Salta los puestos, el huerto y los tejados. Cada valla te hace más rápido.
market-day-sign-vault =
    Salto de valla
    Mantén { $sprint } y ve hacia ella.
    Cada valla suma velocidad.
market-day-sign-in-a-hurry =
    ¿Tienes prisa?
    Las flechas marcan la ruta segura.
    Las gemas, una más rápida.

## The Aqueduct

aqueduct-title = El Acueducto
aqueduct-description = No hay agua y todo es cuesta abajo. Deslízate bajo las compuertas y sal de un salto, a toda velocidad.
aqueduct-sign-slide =
    Deslízate
    Pulsa { $crouch } al esprintar.
    Mantenlo cuesta abajo.
aqueduct-sign-long-jump =
    Salto largo
    Suelta al pie de la cuesta
    y la velocidad se mantiene.

## The Long Wall

long-wall-title = La Muralla
long-wall-description = El adarve tiene huecos, pero sus muros siguen en pie. Corre por ellos.
long-wall-sign-wall-run =
    Por la pared
    Esprinta junto a la pared
    y { $jump }.
long-wall-sign-wall-to-wall =
    De pared a pared
    { $jump } desde la pared
    te lanza al otro lado.

## The Belfry

belfry-title = El Campanario
belfry-description = Cada callejón acaba en una pared. Rebota hasta llegar a la campana.
belfry-sign-wall-kick =
    Rebote en la pared
    { $jump } hacia la pared, y { $jump }
    en cada pared que toques.

## Pilgrims' Steps

pilgrim-steps-title = La Escalinata
pilgrim-steps-description = Los peregrinos tardan un día en subir. Baja saltando y rueda en cada caída para ganar velocidad.
pilgrim-steps-sign-landing-roll =
    Rodar al caer
    Pulsa { $roll } justo antes de aterrizar.
    La caída se vuelve velocidad.

## The Icefall

icefall-title = La Cascada Helada
icefall-description = Un arroyo helado, hasta abajo del todo. Deslízate, salta sus cascadas y sigue rodando.
icefall-sign-chain-them =
    Encadénalos
    Deslízate, { $jump } en el borde, { $roll }.
    Cada uno conserva la velocidad.

## Prayer Wheels

prayer-wheels-title = Ruedas de Oración
prayer-wheels-description = Muros, biombos y una rueda enorme. Cuantos menos pasos en el suelo, mejor.
prayer-wheels-sign-the-great-wheel =
    La gran rueda
    También se corre por una pared curva.

## The Great Bell

great-bell-title = La Gran Campana
great-bell-description = Rodea la montaña y súbela, con todos los movimientos que conoces.

## Night Shift

night-shift-title = Turno de Noche
night-shift-description = Las cintas nunca paran. Busca las que van en tu dirección.
night-shift-sign-belts =
    Cintas
    Suman su velocidad a la tuya,
    y un salto la conserva.

## The Pour

pour-title = La Colada
pour-description = Sigue el metal fundido del horno a los moldes, sin caerte dentro.

## Smokestacks

smokestacks-title = Chimeneas
smokestacks-description = El vapor te lanza entre las chimeneas. Aterriza corriendo.
smokestacks-sign-steam-vents =
    Chorros de vapor
    Pisa uno a la carrera.
    Tu velocidad sube contigo.

## Last Whistle

last-whistle-title = Última Sirena
last-whistle-description = Se acabó el turno. Usa todo lo que has aprendido y corre hacia la puerta.

## The Climb

climb-title = La Subida
climb-description = Sube por un pueblo de riscos, por escaleras, escalas y cornisas, hasta la cúpula más alta.
climb-sign-the-climb =
    La Subida
    Las flechas marcan la ruta segura.
    { $checkpoint } vuelve al último arco.
climb-sign-in-a-hurry =
    ¿Tienes prisa?
    Agárrate a los bordes turquesa.
    { $restart } empieza de nuevo.
climb-sign-low-road =
    Por debajo
    { $roll } al esprintar
climb-sign-kicker =
    Catapulta
    { $jump } cuando esté casi arriba
climb-sign-slide =
    Tobogán
    { $jump } justo al final para volar.

## The Crossing

crossing-title = La Travesía
crossing-description = Balsas, norias y barcas sobre los canales. Aquí casi nada está quieto, y te vas a mojar.
crossing-sign-the-crossing =
    La Travesía
    Las flechas marcan la ruta segura.
    { $checkpoint } vuelve al último arco.
crossing-sign-dive =
    Bucea
    Mantén { $crouch } y sumérgete.
crossing-sign-and-again =
    Otra vez
    { $sprint } nada más rápido.
crossing-sign-up-and-over =
    Por encima
    Luego { $jump } al final del
    tobogán para no mojarte.

## The Range

range-title = El Campo de Tiro
range-description = Veinte dianas en un mercado al atardecer, con cajas para disparar, empujar y trepar.
range-sign-the-range =
    El Campo de Tiro
    Acierta las veinte dianas.
    { $draw } saca el arma, { $fire } dispara.
range-sign-aim-by-eye =
    Apunta a ojo
    o { $view } para la tercera persona,
    y mantén { $target } para fijar.
range-sign-barricade =
    Barricada
    Dispara o embístela.
range-sign-too-high =
    ¿Muy alto?
    Empuja la caja hasta aquí y { $jump }.
range-sign-skittles =
    Bolos
    Dale un empujón.
range-sign-heavy =
    Pesa mucho
    Sigue empujando.
