### Machine-translated from English, and not checked by a native speaker.
### Traducción automática del inglés.

game-tagline = Corre, trepa y salta sobre las nubes
game-author = El equipo de Surefoot
game-credit = El androide, su movimiento, el paisaje y cada sonido salen del propio código del juego.

## The Yard

yard-title = El Patio
yard-description = Un patio sobre las nubes, con un sitio para probar cada movimiento.
yard-sign-the-yard =
    El Patio
    { $forward } { $left } { $back } { $right } para moverte
    { $sprint } esprinta, { $jump } salta
yard-sign-look-around =
    Mira a tu alrededor
    { $view } primera o tercera persona
    { $menu } para las contrarrelojes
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
    { $draw } saca el arma, { $fire } dispara.
    En tercera persona, { $target } fija el blanco.
yard-sign-while-locked-on =
    Con el blanco fijado
    { $jump } con { $left } o { $right } esquiva,
    y con { $back } da un mortal.
yard-sign-tight-corridor =
    Pasillo estrecho
    Pruébalo en tercera persona:
    la cámara evita las paredes.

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
