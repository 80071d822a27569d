action-forward = Move forward
action-back = Move back
action-left = Move left
action-right = Move right
action-jump = Jump
action-sprint = Sprint
action-crouch = Crouch
action-roll = Roll
action-target = Target
action-view = First or third person
action-draw = Draw or put away
action-fire = Fire
action-lookUp = Look up
action-lookDown = Look down
action-lookLeft = Look left
action-lookRight = Look right
action-zoomIn = Zoom in
action-zoomOut = Zoom out
action-checkpoint = Back to the checkpoint
action-restart = Restart
action-menu = Menu

controls-action = Action
controls-keyboard = Keyboard and mouse
controls-pad = Gamepad
controls-change = Change
controls-remove = Remove
controls-add-key = add a key
controls-add-button = add a pad button
controls-shared-by = { $input }, shared by { $actions }
controls-folder = Open folder
controls-reset = Reset all
controls-really-reset = Really reset all?
controls-conflict =
    { $more ->
        [0] { $input } is shared by { $actions }.
        [one] { $input } is shared by { $actions }, and { $more } more is marked.
       *[other] { $input } is shared by { $actions }, and { $more } more are marked.
    }

capture = Press an input
capture-pad = Press a button, or move a stick
capture-key = Press a key, click, or turn the wheel
capture-cancel = Cancel

## Setting up a pad. Its controls go by SDL's names.

mapping-needed = { $pad } is not set up
mapping-how = Press one of its buttons while a menu is open.
mapping-done = { $pad } is set up
mapping-title = Set up { $pad }
mapping-note = The bottom face button skips; the right one steps back.
mapping-skip = Skip this one
mapping-step = Step { $step } of { $steps }
mapping-progress = Steps done

mapping-ask-a = Press the bottom face button
mapping-ask-b = Press the right face button
mapping-ask-x = Press the left face button
mapping-ask-y = Press the top face button
mapping-ask-dpup = Press up on the direction pad
mapping-ask-dpdown = Press down on the direction pad
mapping-ask-dpleft = Press left on the direction pad
mapping-ask-dpright = Press right on the direction pad
mapping-ask-leftshoulder = Press the left shoulder button
mapping-ask-rightshoulder = Press the right shoulder button
mapping-ask-lefttrigger = Pull the left trigger
mapping-ask-righttrigger = Pull the right trigger
mapping-ask-back = Press Back or Select
mapping-ask-start = Press Start
mapping-ask-leftx = Push the left stick right
mapping-ask-lefty = Pull the left stick down
mapping-ask-leftstick = Press the left stick in
mapping-ask-rightx = Push the right stick right
mapping-ask-righty = Pull the right stick down
mapping-ask-rightstick = Press the right stick in
