### Machine-translated from English, and not checked by a native speaker.
### Traducción automática del inglés.

portal-back = Volver por el portal
portal-lost = Un portal no lleva a ningún sitio
    .cause = { $file }: el portal en { $place } nombra «{ $course }», que no es un circuito del juego.
inhabitants-failed = Los habitantes no han podido venir
setting-inhabitants = Habitantes
    .about = Otros androides pasean por el primer nivel.

lap-invited = Entra en el aro para correr contra { $rival }
lap-counting = Espera en el aro y luego corre a cada baliza
lap-racing = Baliza { $next } de { $stops }
lap-won = ¡Has ganado a { $rival }!
lap-lost = Gana { $rival }

menu-colours = Colores
colours-note = Las gemas y las medallas desbloquean colores para tu androide.
colours-locked = Este color aún está bloqueado.
colours-android-only = Los colores se aplican al androide, no a tu propio personaje.
colours-free = Tuyo desde el principio
colours-need-gems = Encuentra { $count } gemas ocultas
colours-need-bronze =
    { $count ->
        [one] Gana una medalla
       *[other] Gana una medalla en { $count } pruebas
    }
colours-need-silver = Gana la plata en { $count } pruebas
colours-need-gold = Gana el oro en { $count } pruebas
colours-need-author = Gana la medalla de autor en { $count } pruebas
colours-unlocked =
    { $count ->
        [one] Nuevo color: { $names }
       *[other] Nuevos colores: { $names }
    }
    .where = Elige uno en Colores, en el menú de pausa.
colour-ivory = Marfil
colour-lagoon = Laguna
colour-blossom = Flor
colour-jade = Jade
colour-copper = Cobre
colour-glacier = Glaciar
colour-crimson = Carmesí
colour-midnight = Medianoche
colour-ember = Ascua
colour-gold = Oro
colour-aurora = Aurora
