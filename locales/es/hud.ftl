### Machine-translated from English, and not checked by a native speaker.
### Traducción automática del inglés.

hint-move = Moverse
hint-shimmy = Trepar o desplazarse
hint-let-go = Soltarse
hint-climb = Trepar
hint-dive = Bucear
hint-rise = Subir
hint-fire = Disparar
hint-put-away = Guardar
hint-hop = Salto lateral o mortal
hint-jump = Saltar
hint-sprint = Esprintar
hint-view = Cambiar vista
hint-menu = Menú
hint-checkpoint = Último arco
hint-restart = Reiniciar

hud-click = Haz clic para mirar con el ratón

## Captions, by the name of the event that makes the sound

caption-checkpoint = Suena un arco
caption-pickup = Tintinea una gema
caption-target = Resuena una diana
caption-finish = Fanfarria de meta
caption-unfinished = La meta te rechaza
caption-zone = Zumba una zona
caption-respawn = Silbido de vuelta al punto de control
caption-launch = Salta un muelle
caption-splash = Chapuzón
caption-lock = Pitido al fijar el blanco
