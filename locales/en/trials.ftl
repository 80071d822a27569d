gems = Gems
gates = Gates
targets = Targets
trial-go = Go
trial-practice = Practice
trial-waiting = The clock starts when you move
trial-gate = Gate { $count }
trial-finish = Finish
trial-unfinished = Not yet: { $count } still to do

courses-note = Reach the finish. A fall returns you to the last gate. Your best run races you as a ghost.
course-best = Best
course-no-time = No time yet
course-next-best = Next: beat { $time }

medal-author = Author’s medal
    .next = Next: the author’s { $time }
medal-gold = Gold medal
    .next = Next: gold at { $time }
medal-silver = Silver medal
    .next = Next: silver at { $time }
medal-bronze = Bronze medal
    .next = Next: bronze at { $time }

results = Results
results-record = New record
results-finished = Finished
results-again = Run again
results-next = Next: { $title }
results-run = Your run
results-time = Your time
results-most-gems = best { $count }
results-old-best = Old best
results-practice = Practice, so no record is kept: { $reason }.
practice-slowed = time was slowed
practice-tuned = the tuning is changed
practice-moved = it did not begin at the start
