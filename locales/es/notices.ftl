### Machine-translated from English, and not checked by a native speaker.
### Traducción automática del inglés.

notice-dismiss = Cerrar
notice-pad-unplugged = Se ha desconectado el mando
notice-graphics-lost = El controlador gráfico se ha reiniciado
notice-graphics-waiting = El juego espera a que vuelva.
notice-graphics-back = Los gráficos han vuelto
notice-fault = Algo ha fallado
notice-check-file = Revisa este archivo
notice-bad-track = No se puede reproducir una pista
notice-bad-course = No se puede abrir un circuito
notice-playthrough = { $file } es un recorrido
notice-playthrough-advice = Inicia el juego con --play para verlo.
notice-reloaded = Se ha recargado { $file }
notice-warnings = { $file } se abrió con avisos
notice-more-warnings = y { $count } más
notice-kept-level = Se mantiene el último nivel válido
notice-refused-level = No se puede abrir el nivel
notice-kept-character = Se mantiene el último personaje válido
notice-refused-character = No se puede abrir el personaje
notice-kept-tuning = Se mantienen los últimos parámetros válidos
notice-refused-tuning = No se pueden abrir los parámetros
