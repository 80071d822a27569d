### Machine-translated from English, and not checked by a native speaker.
### Traducción automática del inglés.

gems = Gemas
gates = Arcos
targets = Dianas
trial-go = ¡Ya!
trial-practice = Práctica
trial-waiting = El reloj arranca cuando te muevas
trial-gate = Arco { $count }
trial-finish = Meta
trial-unfinished =
    { $count ->
        [one] Aún no: falta { $count }
       *[other] Aún no: faltan { $count }
    }

courses-note = Llega a la meta. Si caes, vuelves al último arco. Tu mejor carrera compite como fantasma.
course-best = Récord
course-no-time = Sin tiempo
course-next-best = Reto: bajar de { $time }

medal-author = Medalla de autor
    .next = Reto: autor en { $time }
medal-gold = Medalla de oro
    .next = Reto: oro en { $time }
medal-silver = Medalla de plata
    .next = Reto: plata en { $time }
medal-bronze = Medalla de bronce
    .next = Reto: bronce en { $time }

results = Resultados
results-record = Nuevo récord
results-finished = En la meta
results-again = Otra vez
results-next = Siguiente: { $title }
results-run = Tu carrera
results-time = Tu tiempo
results-most-gems = récord: { $count }
results-old-best = Récord anterior
results-practice = Es práctica y no cuenta como récord: { $reason }.
practice-slowed = el tiempo iba más lento
practice-tuned = los parámetros están cambiados
practice-moved = no empezó en la salida
