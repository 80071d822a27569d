### Machine-translated from English, and not checked by a native speaker.
### Traducción automática del inglés.

action-forward = Avanzar
action-back = Retroceder
action-left = Ir a la izquierda
action-right = Ir a la derecha
action-jump = Saltar
action-sprint = Esprintar
action-crouch = Agacharse
action-roll = Rodar
action-target = Fijar blanco
action-view = Primera o tercera persona
action-draw = Sacar o guardar el arma
action-fire = Disparar
action-lookUp = Mirar arriba
action-lookDown = Mirar abajo
action-lookLeft = Mirar a la izquierda
action-lookRight = Mirar a la derecha
action-zoomIn = Acercar
action-zoomOut = Alejar
action-checkpoint = Al punto de control
action-restart = Reiniciar
action-menu = Menú

controls-action = Acción
controls-keyboard = Teclado y ratón
controls-pad = Mando
controls-change = Cambiar
controls-remove = Quitar
controls-add-key = añadir una tecla
controls-add-button = añadir un botón del mando
controls-shared-by = { $input }, que comparten { $actions }
controls-folder = Abrir carpeta
controls-reset = Restablecer todo
controls-really-reset = ¿Restablecerlo todo?
controls-conflict =
    { $more ->
        [0] { $actions } comparten { $input }.
        [one] { $actions } comparten { $input }, y hay { $more } más marcada.
       *[other] { $actions } comparten { $input }, y hay { $more } más marcadas.
    }

capture = Pulsa un control
capture-pad = Pulsa un botón o mueve un stick
capture-key = Pulsa una tecla, haz clic o gira la rueda
capture-cancel = Cancelar

## Setting up a pad. Its controls go by SDL's names.

mapping-needed = { $pad } no está configurado
mapping-how = Pulsa uno de sus botones con un menú abierto.
mapping-done = { $pad } está configurado
mapping-title = Configurar { $pad }
mapping-note = El botón frontal de abajo omite el paso; el derecho retrocede.
mapping-skip = Omitir
mapping-step = Paso { $step } de { $steps }
mapping-progress = Pasos hechos

mapping-ask-a = Pulsa el botón frontal de abajo
mapping-ask-b = Pulsa el botón frontal derecho
mapping-ask-x = Pulsa el botón frontal izquierdo
mapping-ask-y = Pulsa el botón frontal de arriba
mapping-ask-dpup = Pulsa arriba en la cruceta
mapping-ask-dpdown = Pulsa abajo en la cruceta
mapping-ask-dpleft = Pulsa izquierda en la cruceta
mapping-ask-dpright = Pulsa derecha en la cruceta
mapping-ask-leftshoulder = Pulsa el botón superior izquierdo
mapping-ask-rightshoulder = Pulsa el botón superior derecho
mapping-ask-lefttrigger = Aprieta el gatillo izquierdo
mapping-ask-righttrigger = Aprieta el gatillo derecho
mapping-ask-back = Pulsa Back o Select
mapping-ask-start = Pulsa Start
mapping-ask-leftx = Mueve el stick izquierdo a la derecha
mapping-ask-lefty = Mueve el stick izquierdo hacia abajo
mapping-ask-leftstick = Presiona el stick izquierdo
mapping-ask-rightx = Mueve el stick derecho a la derecha
mapping-ask-righty = Mueve el stick derecho hacia abajo
mapping-ask-rightstick = Presiona el stick derecho
