<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>QObject</name>
    <message>
        <source>an argument is missing; usage: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the argument “%1” is one too many; usage: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is required; usage: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not “%4”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of %1. The default is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of a segment. The default is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add recordings to a project.
Creates PROJECT (NAME.earmark) if needed. The audio is never changed or copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>train, validation or test. Without it, training assigns one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings of one group, such as a site, share a split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FOLDER has a folder for each class. Tag each recording with its own class as present, and the others as absent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept files that were edited in place, if their length and rate are the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checksum of the weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder for the report. An earlier report in it is replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test (the default), validation or train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For all that is drawn at random. The default is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another model whose loss curves are overlaid. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a model&apos;s figures and tables, and a report of them.
It needs no display.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comparison was stopped. The same command goes on with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each child process does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder for the table, the figure, and each run&apos;s result and models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A preset or a settings file, optionally followed by ,SETTING=VALUE and ,name=NAME. Repeat it for each recipe. The default is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs of each recipe. The default is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs to train at once. The default is 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test (the default) to report, or validation to choose settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recipe whose validation F1 sets the target for convergence. The default is the weakest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train several recipes over several seeds, and compare them.
Settings apply to all recipes. Results that FOLDER already has are used again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” fits %2 of its recordings, not one; they have names such as “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is the file to convert, so it will not be replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not events: %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels name no audio, so it was called “%1”; --recording gives another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has %1 recordings, and the %2 format needs a file for each; give a folder with -o, or pick one with --recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a label file in another format, without a project.
What the format cannot hold is noted on standard error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write the labels. The default is standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the audio. In a table of several, the one to convert.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags found: %1. Files read: %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events found: %1. Files read: %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write the events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find events in recordings.
The format dcase-weak gives the model&apos;s tags instead. A file that cannot be read is reported, and the rest go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy: %1, over the %2 of %3 recordings that have exactly one tag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segment F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AUC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PSDS1: %1. PSDS2: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s segments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--always-on takes a project, not label files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a folder; to score its tables as operating points, give --durations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--durations goes with --reference and --estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The true labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels to score. For PSDS, a folder with a table for each operating point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For PSDS: a table with the columns filename and duration, in seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s split to score. The default is test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instead of a model, score the baseline that has every class always on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the model file&apos;s thresholds, also where the project has chosen others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score a model on a project, or one label file against another.
Gives segment, event and tagging metrics, and for a model PSDS and the AUC of each class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a project&apos;s labels to a file.
A format that holds one recording per file makes PATH a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write the labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this class. Can be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this recording. Can be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only train, validation or test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--checked-until must come after --checked-from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--checked and --not-checked exclude each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--map takes OLD=NEW, not “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This was a dry run: nothing has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import label files into a project.
The format is recognised by content. Each file is imported whole or not at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording that the labels belong to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything in these recordings is labelled. DCASE and TUT tables imply it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like --checked, but only from this time on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like --checked, but only up to this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark nothing as checked, whatever the format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import the class OLD as NEW, or skip it if NEW is empty. Can be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a detector&apos;s output as labels, not as proposals for review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass over the labels of recordings that are not in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what would be imported, and change nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prepare the review queue and the search for similar sounds.
It goes by the project&apos;s model, or by the spectrum if there is none. The window does this as needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe a project, a model or a recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min: F1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trainings on each share. The default is 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell whether more labelling still helps.
It trains briefly on growing shares of the labels, scores on validation, and does not change the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--split and --recording exclude each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this recording. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instead, prepare the exact scores that an analysis of this split needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prepare the predictions that the window shows.
The window does this as needed; running it first saves the wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a model on synthetic scenes, for train --init.
SOURCES has a folder for each class, or is a project, whose training events are then used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--best-and-worst ranks the classes in one split, not in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write the safetensors file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>train, validation (the default), test or all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed draws the same frames. The default is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outputs of every recurrent layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw frames from the five best and five worst classes by AUC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of frames: gradients and cell states along time, and the stem&apos;s filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write what goes on inside a model.
That is the forward and backward outputs of a recurrent layer, for a balanced sample of labelled frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a model can doubt labels, so --doubts needs one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No unchecked audio is left outside the validation and test splits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many to list. The default is 20.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instead, list the labels with which the model strongly disagrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the unchecked passages that will teach a model most.
Without a model they are the ones with the most varied sounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>START and END must be rising seconds within its %1 s, not “%2” and “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--band takes LOW:HIGH in hertz, not “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model hears all frequencies, so --band counts only with --no-model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many matches to list. The default is 20.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare only these frequencies, in hertz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class that the matches get in the table. The default is similar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the sounds that are most like an example.
START and END are in seconds. A match&apos;s score is its similarity, which is at most 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--budgets takes percentages above 0 and up to 100, with commas between, not “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simulation was stopped. The same command goes on with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder for the table, the plot, and each round&apos;s result and model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Percentages of the labelled training time. The default is 5,10,20,40.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often to run the loop. The default is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queue, random or both (the default).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from these settings, as train does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the review loop with existing labels as the answers.
It plots F1 against minutes reviewed, and does not change the project. Rounds that FOLDER already has are used again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--snr takes %1, not “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenes: %1. Classes: %2. Labels: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mix sounds into scenes with exact labels.
SOURCES is a folder with a folder for each class, or a project, of which the training events are used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write the scenes and their labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many scenes. The default is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of each. The default is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder or file of sound to put under the scenes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each event&apos;s dB over the background, by default %1:%2. Without any background, it adds noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default is 44100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same scenes. The default is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events, their seconds, seconds known to be free of them, and tagged recordings:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (not learned)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage: %1, at most %2 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1 the run takes up to about %2 min.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--preset and --settings cannot be given together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--dry-run and --resume cannot be given together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--sources, --backgrounds and --snr describe scenes, so they need --pretrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from these settings: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also save the best model of each earlier stage, as NAME.stageN.safetensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the labelled time, the problems and the time needed, and change nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a model on a project&apos;s labels.
It becomes the model whose predictions the window shows. Ctrl+C keeps the best model so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The active model is %1 again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New to the model: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learned the labels of %1 s. The active model is now %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach the active model the latest corrections, in seconds.
The result is a new file, which becomes the active model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn this recording&apos;s corrections first, and prepare its predictions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instead, go back to the model before the last update.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stage %1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1: validation loss %2, F1 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws each NAME.json that Earmark wrote as NAME.png and NAME.pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A figure&apos;s JSON file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go by the spectrum, even if the project has a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be given together with --no-model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a recording was removed meanwhile; try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earmark finds overlapping sound events in recordings.

Usage: earmark [PROJECT | AUDIO...]    open the window
       earmark COMMAND ...

Commands:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
earmark COMMAND --help describes a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto, json (a line for each report) or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See earmark %2 --help. A file name that starts with - needs -- before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: earmark %1 %2

%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such file or command; see earmark --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no display for the window; earmark --help lists the commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recurrent layer: its number from 1, or last (the default).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw frames only from this class. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also draw frames that are checked and have no event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a frame with several classes: skip (the default), or count it for the rarest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many frames to draw, up to %1. The default is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no class “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the 2-D t-SNE: forward, backward or joined (the default).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the t-SNE. The default is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to compare annotators, give --author twice, or --other-labels and at most one --author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For confidence intervals; 0 for none. The default is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second model to score beside the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give two, to score the second author&apos;s events against the first&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another project or label file to score against this project&apos;s labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An annotator without checked time has looked at all of each recording that they labelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has other settings than those given; --resume can change only --device and --full-precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model file to write (NAME.safetensors).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a settings file, such as the one that each run leaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with the run to this model, which was stopped or has crashed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was stopped, and can be resumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was stopped before its first step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the model of step %1 as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its validation F1 over 50 ms segments is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its validation F1 for tags is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no audio files were found there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a sample rate of %1 Hz, outside the limits of %2 to %3 Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has %1 channels, outside the limits of 1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is too damaged to give any audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a header but no audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has damaged or missing parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is cut off or damaged: it holds %1 s of the %2 s that its header announces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a pipe or a device, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not audio, or not in a format that Earmark reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a damaged or incomplete header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no audio track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is cut off: it holds %1% of the audio that its header announces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has an unfinished header, so its audio is read to the end of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has audio in an encoding that Earmark does not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>became shorter while it was open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot resample from %1 Hz to %2 Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no channel %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its decoded audio cannot be kept in %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>would be larger than the 4 GiB that a WAV file can hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point %1 has the value %2, so distances to it cannot be measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A t-SNE has 1 or 2 dimensions, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The perplexity must be at least 1, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A t-SNE needs at least %1 points, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>follows the label, where only a score from 0 to 1 can be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a band: a low and then a high frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a band that does not follow a label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lacks a column headed %1, or the like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not in seconds; convert the times to seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels name no recording, so the filename column is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lacks a file name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events without a class were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events became tags of their recordings, because the dcase-weak format has no times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commas in class names became semicolons, because commas separate the tags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the dcase-weak format needs the name of the recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not the time unit milliseconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>annotations that are not aligned in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a time slot of this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reference annotations, kept as notes of their events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reference annotations that lead to no event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times were rounded to whole milliseconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points became events of 1 ms, because the elan format has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backgrounds of a Scaper soundscape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>observations whose value is a measurement, not a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;annotations&quot; is missing or not a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>annotation %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;data&quot; is missing or not a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>observations of a dense curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, observation %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>results that are not about the audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>further results of a region; their text is its note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;result&quot; is missing or not a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>results that are neither a region nor a choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, region %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>results in drafts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>results in predictions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>results in skipped annotations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this task or one before it names no audio in its &quot;data&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tasks that have not been done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is Label Studio&apos;s JSON-MIN; export it as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>task %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels name no recording, so the task has no audio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows in which BirdNET says that it found nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or a row above it lacks a file name, where others have one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a further file, whose times need the column File Offset (s); add that measurement in Raven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeats of a selection in another view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events without a band became boxes from 0 Hz to half the sample rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings without events have no row, but Begin Time counts their length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events of all channels were put on channel 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows of a dense layer, which has no events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a sample rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this point belongs to no model, so its sample rate is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times were rounded to whole samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not the text in quotes that belongs here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a quote that does not close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not the number that belongs here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends before all that its sizes announce; was it cut off?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither IntervalTier nor TextTier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank intervals, which are the gaps between events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this Praat file holds a %1, not a TextGrid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>follows the last tier; a size above it is too small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events without a class got the text &quot;%1&quot;, because a blank interval is a gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file names have no extension, so the table will not be recognised as tut when it is read; dcase has no such limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no label format &quot;%1&quot;; the formats are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 holds a NUL or bytes that are not UTF-8; a label file is UTF-8 text, in one of the formats %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not begin a label file in a format that can be read (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings with only tags were left out, as they would look empty: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files replaced: %1. Their old content is kept, as in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file in the %1 format holds only one recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frequency bands were left out, because the %1 format has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes were left out, because the %1 format has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels were left out, because the %1 format has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores were left out, because the %1 format has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags of whole recordings were left out, because the %1 format has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the audio is unknown, so it was assumed to end with its last event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample rate is unknown, so %1 Hz was assumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a file, but this format needs a folder, for a file per recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be made as a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is below the low frequency, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table of durations starts with the headings filename and duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be a duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has another duration further up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows with a class but no times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>titles and repeated headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a quote that does not close at the end of its field, on the same line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has %1 fields, not %2; put quotes around a value that holds the separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is neither an event nor a file name with an extension; correct or remove it, or put it in quotes if it does name a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows that only name a recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table of several recordings needs a name for each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heads more than one column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: the JSON is faulty (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tabs, line breaks and other control characters in names and notes became spaces, and spaces around them were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes and notes that a spreadsheet would run as a formula got a &apos; in front. Earmark removes it when reading; other programs do not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File names that a spreadsheet would run as a formula got ./ in front.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a negative time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is past the limit of %1 seconds; is it in another unit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the event ends at %1 s, before its start at %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lacks a number in column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in column %1 is not a number such as 12.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ends the event before its start at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>could be in thousands, because the file has both points and commas in its numbers; use one decimal mark and no thousands separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML declares entities, which no label file needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML is faulty (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the attribute %1 is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lacks the attribute %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tier cannot hold overlap, so classes that overlap themselves got several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tier: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the segment length must be at least a microsecond, not %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing PSDS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; fits both &quot;%2&quot; and &quot;%3&quot;; give the folders and extensions in both tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reference lists no file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one table names no recording and the other has several, so they cannot be paired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no file of the estimate (such as &quot;%1&quot;) is in the reference (such as &quot;%2&quot;)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of the reference that the estimate lacks count as nothing found: %1, such as &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of the estimate that the reference lacks are left out: %1, such as &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events without a class are left out: %1 in the reference and %2 in the estimate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tables share no class: the reference has names such as &quot;%1&quot;, the estimate &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of the reference that have only tags count only for tagging: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a safetensors file, but not an Earmark model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was saved by a newer Earmark (model format %1; this version reads %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model&apos;s “%1” is missing or damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds a network that this version does not know: “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model&apos;s weights are damaged (their checksum is wrong)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a folder, where a model (NAME.safetensors) is expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a model file (it is not in the safetensors format)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model file is cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model&apos;s header is damaged (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tensor “%1” is damaged, or does not hold floats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>earmark-figures is missing or failed (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.json was not drawn as PNG and PDF, because %2. That program can draw it on another machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be drawn in the temporary folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a panel whose kind is not one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a matrix whose rows differ in length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a figure, which is a JSON object with a list of panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot name the files of a section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not from an earlier report, and would be overwritten; move it or choose another folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has been changed since the earlier report wrote it, and would be lost; move it or choose another folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a file, but a report needs a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is being written by another analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the first %1 of %2 rows. The CSV file has all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Perplexity %2, seed %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t-SNE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward outputs of layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backward outputs of layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward and backward outputs of layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t-SNE 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t-SNE 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t-SNE of a recurrent layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point is a frame. Near points are alike to the model; distances between clusters mean little. </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer than two classes have an AUC in this split, so there are no best and worst ones. A class needs frames in which it is present, and checked frames in which it is absent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t-SNE of each direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backward t-SNE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward t-SNE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(a) Best %1: true labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(b) Best %1: predictions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(c) Worst %1: true labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(d) Worst %1: predictions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward against backward outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point is a frame, placed by a 1-D t-SNE of each direction of layer %1. It is red where the model&apos;s prediction is not its label. Best by AUC: %2. Worst: %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model has no backward direction: its recurrent layers only read forward in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the chosen classes has a labelled frame in this split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All frames are of “%1”, and a single class has nothing to be told apart from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too few frames: it takes at least %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no recurrent layer %1, since it has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be probed, because some of its audio cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames, in equal shares as far as each class has enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames with several classes are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame with several classes counts for the rarest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These have no event in this split, or none with a frame to draw: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following gradients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This split has no labelled event of the model&apos;s classes, so there is no loss to follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Means over %1 chunks around labelled frames, at %2 steps a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model has no backward direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradients along time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the training loss&apos;s gradient by each step&apos;s %1. Above, for the loss of all frames. Below, for that of one frame, at step 0: how fast it falls shows how far back each direction can learn. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cell state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1, all frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1, one frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps from the frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of step 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell states along time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model&apos;s recurrent layers are GRUs, which have no cell state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the change that each step makes to the cell state. A direction starts from zeros at its own end of the chunk. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell-state change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filters of the raw-waveform stem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This network starts from a mel spectrogram, so it has no filters on the waveform. The networks resglu-se and glu do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filters, sorted by peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frequency (kHz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magnitude, of the filter&apos;s peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak (Hz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column is the magnitude spectrum of one filter, scaled to its own peak. The filters start as band-passes on the mel scale, so only departures from that curve were learned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a probe of this kind, or is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exists and is not a probe, so it will not be replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backward alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>±</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(mean)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames given their own class (%, mean over classes)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in layer %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other stretches of %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both directions against the better one alone, in points: %1. Each frame gets the class of its nearest neighbours among the outputs of %2; the t-SNE plays no part. Chance is %3%. Whiskers are standard errors, from resampling %4 independent groups. In stacked layers only the first keeps the directions apart, since the others read both from the layer below. %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each direction tells apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer than two classes occur in more than one recording. Frames are judged by those of other recordings, since their own holds near copies of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another window or command has changed the class “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a class named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a project holds at most %1 classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the class “%1” is in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not an Earmark project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the project is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program keeps the project locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk failed or is full (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the project or its folder is read-only, or it was moved while open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be opened; check that its folder exists and can be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another window or command has changed this event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a folder, where a project (NAME.earmark) is expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another window or command has labelled %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was saved by a newer Earmark (project format %1; this version reads %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” and “%2” have the same settings, apart from seeds and the folders above their files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two recipes are named “%1”; add ,name=NAME to one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its seed is too high to count up from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reference “%1” is not the name of a compared recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results in %1 that are for other labels or splits, and are not used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be made a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its labels have changed during the comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no run has finished, so there is nothing to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(a) Steps to convergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(b) Validation loss of each run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the lowest validation loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the target F1, if all runs reach it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: ended unexpectedly, perhaps for lack of memory. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training the runs (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps to lowest loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps to target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre-training steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1 of %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean ± standard deviation over seeds, on %1 recordings of the %2 split. Scores are in percent, and segments last 50 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target for tags is a validation F1 of %1: %2% of the mean best of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target for segments is a validation F1 of %1: %2% of the mean best of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps count within a stage. Trained on: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not the result of a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every class always on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot hold the training features (%1). XDG_CACHE_HOME moves the cache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1 over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>50 ms segments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These models hold no history of their training: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This stage ended before a loss was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This stage was not validated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each kind of stage has its own row, because their losses cannot be compared. A training loss is the mean since the point before. A dot marks the step whose weights were kept. Validation is as it was labelled then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is still being trained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be deleted (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small network that learns well from few labels, in minutes. It fits itself to your recordings and events, and learns from unlabelled audio too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ensemble (most accurate)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three compact networks that decide together. It takes three times as long to train and to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compact with a pretrained encoder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compact, joined to the first layers of Whisper. The first run fetches 151 MB from Hugging Face.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CBRNN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first paper&apos;s network. It learns from events, or from tags if they are most of the labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tl-CBRNN: pre-train, then transfer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CBRNN, which first learns from synthetic scenes. They are made from your own events, or from a folder of sounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRNN (baseline)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CBRNN without its backward direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CBRNN from tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second paper&apos;s three stages on the CBRNN. They use tags, events and unlabelled audio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ResGLU-SE from tags, narrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second paper&apos;s network and three stages, at a quarter of the width, which a processor can train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ResGLU-SE from tags, full size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second paper&apos;s network and three stages at full size. This is work for a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no preset “%1”; there are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is held out to judge the model, so its labels do not teach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of %1 are held out to judge the model, so the labels there do not teach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning the corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no model yet; train one first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has learned all events and checked time already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more new labels than one quick update takes. Update again, or train anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has had no quick update, so there is none to revert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the loss diverged at step %1; try a lower --learning-rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> The best model until then is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory on %1 for a batch of %2; try a smaller --batch-size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlabelled clips that got pseudo-labels: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not saved, because the model finds none of the validation events. Label more, or train for more steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is the model that the run starts from; give the new one another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is being trained by another process</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>can be resumed only by the command that started it, which is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights do not fit the network (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Augmenting training audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading training audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading validation audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading unlabelled audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has other classes than before, so the run cannot be resumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synthetic scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags on every frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags on loud frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refining on events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events and unlabelled audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With fewer than %1 training examples, these will hardly be learned: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test split has no events or tags, so the model cannot be scored on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The training split has no events to make scenes from. Choose a folder of sounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run fails unless missing audio is found again, such as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the usual channels in compact, resglu-se and glu. The default is 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>22050 (the default) or 44100, for resglu-se and glu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strong learns from events; weak from tags, events and unlabelled audio, in three stages; tagging is the first of those. The default, auto, goes by the labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch, shift, compress and mix the audio, as the second paper does. The default is yes where the papers&apos; networks learn from tags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train compact without these, between commas: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most this many steps a stage. The default grows with the labelled audio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chunks in each step. The default is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam&apos;s highest rate. The default is %1 for compact, and otherwise %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The median filter on the scores. By default 0.5 for the weak recipes, and otherwise chosen on validation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed repeats a run. The default is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join a pretrained Whisper encoder to compact: a folder with its model.safetensors, or a name to fetch from Hugging Face.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from this model&apos;s convolutional layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not train the layers that were transferred.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First train on synthetic scenes, and transfer from that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sounds of the scenes, in a folder for each class. The default is the project&apos;s own training events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings to put under the scenes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far each event lies above the background, in dB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most this many steps on the scenes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto, cpu, cuda or mps. The default, auto, takes a GPU where there is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute in float32 even where the device is faster in bfloat16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a range of dB from low to high within ±%1, such as -3:15</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the network %1 takes its sample rate from the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the network %1 has no width setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the network %1 cannot run at %2 Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no setting “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a single value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a settings file, which is a JSON object in UTF-8 (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not there, so there is no unfinished run to resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not the checkpoint of a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch of %1 does not fit the GPU&apos;s memory, so training goes on with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training on %1, stage %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of width %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of width %2 at %3 Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--freeze needs layers to keep: give --init or --pretrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--encoder needs the network compact or ensemble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--encoder and --init cannot be given together; a model brings its own encoder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--encoder and --augment yes cannot be given together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds the network %1, whose layers do not fit %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag recordings that lack the class as absent (the T key, twice). </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where all events are labelled, mark the time as checked in the window (the C key). Or import the labels again: with --checked if they cover whole recordings, or else with --checked-until.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the training split has only tags, which need the recipe weak or tagging.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the training split has no labelled event or tag. Draw or import some first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no frame of the training split is known to be absent. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, with no event in the training split: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, as never known to be absent in the training split: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no longer has the class “%1”, so the run cannot be resumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The validation split lacks events or checked time, so the training split stands in for it, and the validation scores are too good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation cannot tell whether these are found, since it has none of them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few recordings were labelled to split them whole, so they are split into blocks of time. Scores may then be better than on new recordings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the training split no longer has labels of the run&apos;s classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training recordings that have only tags are not used: %1. The recipe weak learns from them too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The training split has no tags that its events lack, so the recipe strong will do better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tagging unlabelled audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name two authors, or another project or label file to compare with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose two different authors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no event by “%1”; its authors are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no time in which both have looked for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no event of it in that time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without checked time of their own, a person counts as having looked at all of each recording in which they have an event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without checked time of their own, a person counts as having looked within %1 s of their events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no time that both %1 and %2 have looked at. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no curve. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs frames where it is present, and frames where it is absent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No class of the model is both present and known to be absent in this split, so there are no curves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over frames, before the median filter. A dot marks each class&apos;s threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision-recall curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thresholds are chosen on the validation split. One chosen here would fit the test labels, and the test scores would no longer say how the model does on new audio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thresholds are chosen on the validation split. The model has learned the training audio, so one chosen here would not suit new audio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polyphonic sound detection score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No class has an event in this split, so there is no PSDS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each score is the area under its curve, over all thresholds and with the model&apos;s median filter. PSDS1 asks for exact times. PSDS2 forgives them, but punishes taking one class for another. Both take the mean rate of the classes less one standard deviation, so one bad class costs much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effective false positives per hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effective true positive rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither side has any event, so nothing is taken for anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one class occurs, so none can be taken for another. The table has its misses and false alarms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which class is taken for which</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counted in %1 s segments; each row adds up to 100%. Where events overlap, a class on both sides is correct first. The classes that are left are paired in equal shares, and what has no partner goes to the last row or column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the row (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(false alarm)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(missed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its scores are not in the cache folder; try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the model, which is already running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has changed on disk; try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No class has this score in this split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 misses it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False alarm of %1 only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The difference is %1 less %2, on the same audio and with %3 s segments. Low and High bound it, with both models scored on each resample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lacks these classes, whose events count as missed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes left out, because this project lacks them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings left out, because this project lacks them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is this same project; compare two of its authors instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed in part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found beyond its label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both agree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longer in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confused with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no confidence intervals: they need at least %1 independent recordings or groups, and these scores come from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confidence intervals (CI) hold 95% of %1 resamples of the %2 recordings or groups (seed %3). A class gets one if it occurs in at least %4 of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With so few, intervals tend to be too narrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 are listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest come first. Edges that differ by up to %1 s are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst are long and confident: a stretch weighs its seconds times how wrong its mean score is. Edges that are out by up to %1 s are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores by class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst false alarms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where only one model is wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two annotators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels of %1 are scored against those of %2, over the %3 s that both have looked at, in any split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which classes the annotators take for each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the annotators disagree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resampling recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error rate is over %1 s segments, and is the sum of substitutions (S), deletions (D) and insertions (I).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AUC and average precision (AP) are over frames; for all classes they are means.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confidence intervals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 split has no labelled audio to score. Label some of its recordings, or move labelled ones to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 split has only tags, which do not say when a sound happens. These scores need events. The tags are scored in the main window&apos;s Model Scores panel, and by earmark evaluate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings left out, because they have only tags: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no event in this split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model lacks this class, so its events count as missed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is never known to be absent, so no false alarm can be counted. Mark time as checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot compute %1 mel bands at %2 frames a second from windows of %3 samples at %4 Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A window must have 2 to %1 samples, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More labelling still helps: the last doubling of the labels changed F1 by %1 ± %2 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trainings this short cannot tell whether more labelling helps: the last doubling of the labels changed F1 by %1 ± %2 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More labels of the same kind help little: the last doubling changed F1 by %1 ± %2 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too close to tell whether more labelling helps: the last doubling of the labels changed F1 by %1 ± %2 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a learning curve needs at least %1 checked passages in the training split, and there are %2; review more first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short trainings on these labels find too little to judge by, so label more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 split needs labelled events, and has none; label more recordings first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds unlike those checked so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perhaps a new kind of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model may be wrong about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not indexed yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no frequencies in the example&apos;s band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the example lies outside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing in the example stands out from the background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the example&apos;s recording is not among those to search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1, %2 min from the queue:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1, %2 min at random:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1 %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no model, so F1 0 (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the seed is too high to count up from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes to match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What reviewing gains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segment F1 (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random picks reach an F1 of %1 in %2 min; the queue does not in %3 min.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random picks reach an F1 of %1 in %2 min; the queue needs at most %3 min.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random picks reach an F1 of %1 in %2 min; the queue needs %3 min.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1 is over 50 ms segments of the %1 split, with its mean and standard deviation over seeds (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1 against minutes reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such file; if it has moved, add it again to keep its labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds other audio than when it was added, so its labels may not fit; see earmark add --keep-labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for moved audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings found in a new place: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listing audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the backgrounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenes use up to %1 s of each class, spread over its sounds. There is more of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out of the scenes, as never heard alone: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synthesising sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LibTorch cannot be loaded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model lacks the class “%1”, so its events count as missed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of events, as the DCASE challenges and sed_eval read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of the classes in each recording, without times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A selection table of time-frequency boxes, for Raven.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table with every detail, for spreadsheets, R and Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of events without a header, as in the TUT data sets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A label track for Audacity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A TextGrid for Praat, with a tier for each class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An annotation file for ELAN, in whole milliseconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON for the jams library and Scaper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotation layers for Sonic Visualiser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON tasks for Label Studio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each recording gets its own file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One file holds all recordings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no folders of recordings; to tag by folder, give the folder that holds a folder for each class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings that lie in no class&apos;s folder, and get no tags: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings whose labels differ from their folder, and stay: %1, such as “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no label files were found there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an event starts at %1 s, but %2 lasts only %3 s; are these its labels, and in seconds?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in the project&apos;s folder “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lasts %1 s, but %2 lasts %3 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is another file than %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both “%1” and “%2” fit the recording %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imported as events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to import as events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imported as tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to import as tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imported as proposals, for review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to import as proposals, for review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>already there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped by choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>without a recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in refused files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed over: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New classes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings marked as checked: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events cut off at the end of their recording: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events that lose their channel, because the recording has fewer: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags of a class that was absent from the recording until now: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings checked earlier, in which the new classes are unknown: %1. Importing their tables again checks them for these too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings that are not fully checked: %1. The format cannot say so, and readers may take their unlabelled time as free of events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings that are split into blocks of time: %1. Only events in the blocks of this split are written, cut at their edges, and no tags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings left out, as they have no such labels and are not checked: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags left out, because the format has none: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags that say that a class is absent, which are not written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no class named “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collecting labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no labels to export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no labels of those classes, recordings or split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events: %1. Tags: %2. Recordings: %3, of which checked and empty: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names no audio, and no recording is named like it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the project lacks %1 of the %2 recordings named, such as “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds the labels of several recordings, so it cannot go to a single one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; add the audio, say which recording it is (--recording), or skip it (--skip-missing)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; add them, or skip them (--skip-missing)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label files have no class “%1” to map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thresholds chosen in the project replace the model&apos;s own for: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read, so its split cannot be scored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds no file; it should have a label table for each operating point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no duration for &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has several names that fit &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gives &quot;%1&quot; %2 s, but its labels go on until %3 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has only tags, and PSDS needs events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading operating points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no event with a class and a length, so there is no PSDS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exists and is not a model, so it will not be replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a project, a model or a recording, so it will not be replaced by labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be fetched (%1). A folder with its model.safetensors works too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be fetched (the connection closed early)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a Whisper model, which is the only kind of encoder that Earmark runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a folder with the model.safetensors of a Whisper model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: holds other audio than when it was added. If its length and rate are the same, earmark add --keep-labels accepts it; otherwise rename the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: shares the split of %2, which has the same audio or group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings added: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found again: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already there: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tagged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is named like audio, where a project (NAME.earmark) is expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tags of a class that the project has tagged as absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>detections without a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>detections without a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no recording named “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a file, not a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exists, and will not be replaced; choose another folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has room for %1, and the scenes take %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lies within %1, where the scenes would pass for sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: files passed over, because they are in the validation or test split: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds no readable audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds only silence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: silent files passed over: %2, such as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the training split has no labelled event to make scenes of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project gives the scenes no background: no sound of its training split is checked and empty for every class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no folders; put the sounds of each class in a folder of its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is neither a project nor a folder with a folder for each class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading backgrounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds only sounds of the validation and test splits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no class has a readable event that is heard alone in the training split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test recordings left out, because the model has learned from them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the test split has no labelled audio that the model, or the one that it started from, has not learned from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 split has no labelled audio to score; move some labelled recordings to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(no class)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A detector&apos;s output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete by the format&apos;s convention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recording has this name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recording: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept without a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (new class)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audio named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes to the recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class in the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 to %L2 Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>channel %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a Folder for the Label Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Folder That Has a Folder for Each Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add and Tag by Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collecting proposals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audio cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models (*.safetensors);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details list all %1 messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2 (%3 s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 kHz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 dB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Model&apos;s Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audio and video (*.%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earmark projects (*.earmark)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look out for a wobbly whistle: it is not an alarm.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::AnalysisPage</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no model yet. Train one, or choose a model file above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled, so this is not the final result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has changed since this was computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This could not be computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (Point here for all notes.)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::AnalysisWindow</name>
    <message>
        <source>Export &amp;Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis of %1 – Earmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Tab and Ctrl+Shift+Tab go from page to page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Split:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That recording is no longer in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timeline shows %1 at %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-%2-report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to Put the Folder “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Report Was Written</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::AnnotatorsPage</name>
    <message>
        <source>W&amp;hole recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a person has no checked time of their own, take it that they have looked at all of each recording in which they have an event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By C&amp;lass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matri&amp;x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;ference:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;With:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Other File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Se&amp;gments:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Project or Label File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose two different authors above, or another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project&apos;s events do not have two authors. Press Other File to compare them with another project or a label file of the same recordings.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::BackgroundTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::BandCommands</name>
    <message>
        <source>&amp;Give Events the Band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the selected events the band of the selected rectangle, or of the latest one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the band away from the selected rectangle, or else from the selected events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise Band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower Band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise Top of Band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower Top of Band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise Bottom of Band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower Bottom of Band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge the band of the selected range or events, or start one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge Band</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::CandidateGrid</name>
    <message>
        <source>Candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  is %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::CheckCommands</name>
    <message>
        <source>&amp;Mark as Checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark Checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say that every sound is labelled in the selected range, or else in the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as Unc&amp;hecked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the selected range, or else the view, unknown again outside its events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as Checked for “%1” Only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as Unchecked for “%1” Only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the selection, %1,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the view, %1,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all %L1 classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked %1 as checked for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked %1 as unchecked for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open proposals rejected by this: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ChildJob</name>
    <message>
        <source>Another program stopped the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job ended unexpectedly, perhaps for lack of memory. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ChoicePage</name>
    <message>
        <source>&amp;Assign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rese&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only &amp;problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a class, or type a new name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a part of its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected rows:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing fits the filter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ClassChooser</name>
    <message>
        <source>All classes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ClassCommands</name>
    <message>
        <source>&amp;Label Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the selected range an event, or the rectangle a box, of the current class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Po&amp;int</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a point of the current class at the playhead, or else at the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Class…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a kind of sound to label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pic&amp;k Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this the current class, and give it to the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find Class…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find or add a class by name, and give it to the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the current class, and nothing else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;ticky Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label each drag at once with the current class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events changed to “%1”: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the sound, such as “dog bark”:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No class was added, because a class needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chan&amp;ge Class…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chan&amp;ge Class</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ClassModel</name>
    <message>
        <source>present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording&apos;s tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the class is anywhere in this recording. Each click goes on: present, absent, no tag.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ClassPanel</name>
    <message>
        <source>No classes yet.
Add one for each kind of sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename Class…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Class &amp;Colour…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Merge Class into Another…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Class…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tag Recording: Present, Absent, None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Class Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete “%1” with its events, tags and checked time in all recordings?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ClassPicker</name>
    <message>
        <source>Type to find or add a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the class “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ClassScoresPanel</name>
    <message>
        <source>Overall F1: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag F1: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings scored: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AUC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area under the ROC curve of the frame scores: 0.5 is chance, 1 is perfect.
A class that is never present, or never absent, has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In percent, over 50 ms segments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In percent, over whole recordings: whether the class is anywhere in each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a model to see how well it finds each class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Score to see how well the model finds each class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::Commands</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ComparisonDialog</name>
    <message>
        <source>Compare Recipes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the last comparison of this project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick at least one recipe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table and the figure follow when all runs have ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The active model stays as it is. If you stop, finished runs are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comparison was stopped. Compare goes on where it left off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table and the figure are saved in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comparison has failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ComparisonForm</name>
    <message>
        <source>Recipes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project&apos;s training events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder that has a folder of sounds for each class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test split, to report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation split, to choose a recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Folder of Sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For all recipes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;eeds:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;teps of each stage:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds for pre-training:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sc&amp;ore on:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Device:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ComparisonView</name>
    <message>
        <source>Compare trains each ticked recipe once for each seed, and then shows their scores and how soon they converge.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ConfusionPage</name>
    <message>
        <source>Se&amp;gments:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ConfusionView</name>
    <message>
        <source>That cell is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a cell of the matrix, or a row of its table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2. %3: %4. The longest first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::CursorCommands</name>
    <message>
        <source>&amp;Start Selection Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;End Selection Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put this edge of the selection at the playhead, or else at the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Pixel Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Pixel Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to the Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to the End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extend Selection %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Cursor %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selection starts at %1. Now set its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selection ends at %1. Now set its start.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::CursorReadout</name>
    <message>
        <source>Time, frequency and level under the pointer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::CurvePlot</name>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1 (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation F1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::CurvesPage</name>
    <message>
        <source>AUC %1, average precision %2. No frame reaches the threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AUC %1, average precision %2. At the dot, %3, recall is %4%, precision %5% and the false positive rate %6%, over frames and before the median filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the chosen threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model&apos;s own threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the Model&apos;s &amp;Own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;hreshold:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dot marks each class&apos;s threshold. Click a curve to see that class alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a point to make its score the threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the chosen class, for this model.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::DeviceOutput</name>
    <message>
        <source>No audio output was found. Connect speakers or headphones, and play again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audio output “%1” does not work.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::DisplayCommands</name>
    <message>
        <source>&amp;Waveform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the waveform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frequency S&amp;cale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Linear Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each hertz the same height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;ogarithmic Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each octave the same height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mel Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space frequencies as the models do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go through the linear, logarithmic and mel scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window Si&amp;ze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Automatic Window Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the rate and the zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window of %1 Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A longer window is sharper in frequency, and a shorter one in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colo&amp;urs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the spectrogram in these colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Heat Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sea Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey on &amp;Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey on &amp;White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Brightness and Contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Less Brightness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide faint sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More &amp;Brightness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show fainter sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;ess Contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread the colours over more decibels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More &amp;Contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread the colours over fewer decibels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Automatic Brightness and Contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the recording&apos;s levels set brightness and contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chann&amp;el</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go through the channels and their mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mean of All Channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ch. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show, play and label this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frequency scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The channel to show, play and label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brightness, contrast, colours and window size</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::Document</name>
    <message>
        <source>Undone: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as Checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as Unchecked</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::DoubtsPanel</name>
    <message>
        <source>Next &amp;Doubted Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the La&amp;bel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Agree with the Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept the label. It will not be listed again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agree with the Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label there is now %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labelled %1, heard %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a model to see the labels that it disagrees with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing the labels with the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2 tries again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model doubts none of your labels.
It does not look at the test split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strongest doubt first. %1 plays the next, %2 keeps the label, and %3 agrees with the model.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::EditCommands</name>
    <message>
        <source>Edit Event…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the class, times, band, channel and note of the selected event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut the event in two at the playhead, or else at the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mer&amp;ge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the selected events of each class into one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed, because the event is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no event to split here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was merged, because no two of these events have the same class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::EventCommands</name>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the selected events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the whole recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select All of the Current Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select every event of the current class in this recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Events in Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the events in the range, instead of the range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select N&amp;one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the drag, or else select nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous E&amp;vent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the previous event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected events of “%1”: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted %L1 events.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::EventDialog</name>
    <message>
        <source>Only a &amp;band of frequencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;End:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Low:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ch&amp;annel:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Note:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end must not lie before the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The high frequency must lie above the low one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::EventModel</name>
    <message>
        <source>drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to write a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low (Hz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High (Hz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Note</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::EventTable</name>
    <message>
        <source>No events to show in this recording.
Drag in a lane to draw one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by class, note, author or origin</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ExportDialog</name>
    <message>
        <source>Export Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Classes:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recordings:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not kept:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current one, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no classes yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing: choose at least one class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing: these recordings have no such labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::FigureView</name>
    <message>
        <source>Reset Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Figure…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the plot, the arrow keys go from point to point, Page Up and Page Down from panel to panel, and Enter chooses.
+, − and 0 zoom, and Shift with an arrow pans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to select, Shift-drag to pan, scroll to zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture at 300 dpi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vector drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::FileCommands</name>
    <message>
        <source>Add a Folder of Recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Folder to Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate Audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing recordings found in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a Folder of Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::FramePreview</name>
    <message>
        <source>Spectrogram around the frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a frame to see its spectrogram.
Click it to hear it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::FrequencyRuler</name>
    <message>
        <source>Frequency ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the wheel or drag over a band to zoom.
Hold Shift to scroll instead.
Double-click to show all frequencies.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::GridWindow</name>
    <message>
        <source>Tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave Unanswered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick All in View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in the Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find or Add a Class…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No class yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most confident first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least confident first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %L1 open proposals of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open proposals (%L1) of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds like the first, from %1 at %2. Label them as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching all recordings…
The first search takes longer, because it indexes them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no proposals yet. Train a model, or select a sound in the timeline and find similar ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No proposal of this class is open. Choose another class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Similar Sounds – Earmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposals – Earmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to tick, cross out or clear, and right-click to play. Or press %1 to tick, %2 to cross out, %3 to play, %4 for the timeline, and %5 to apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer in the Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labelled %L1 and rejected %L2 as “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::GuideBar</name>
    <message>
        <source>Next &amp;Unchecked Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start by dropping recordings on this window, or add them from the File menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is being updated. You can go on meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No predictions. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is listening to this recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes back to the passage that you were reviewing, and %2 leaves the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over a sound in the marked passage, and press %1 to name it. If it has none that you want, press %2 to skip it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposals here: %1. %2 accepts, %3 rejects, a digit corrects the class, %4 skips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw what the model missed, and press %1 to finish the passage. %2 teaches the model your corrections in seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is enough for a first model, which will then propose the labels: press %1. Or label on, and finish each passage with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label every sound in the marked passage: drag, then press its digit or %1. %2 finishes the passage, and %3 finds similar sounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1, and the review queue picks varied passages for you to label. Or add a class and label anywhere, or import labels from the File menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model is training. Its predictions will appear in the lanes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This recording is fully labelled. Train a model to have it propose events in the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag in a lane to label a sound, and press %1 where all are labelled. Or press %2 to be led through varied passages. Then train a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposals to review: %1. %2 selects the next, %3 plays, %4 accepts, %5 rejects, and %6 updates the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This recording is fully checked. %1 leads to the passages that teach the model most, and %2 updates it with your corrections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No proposal is open. Draw what the model missed, press %1 to mark the time as checked, and %2 to update the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Training…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train Again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ImportDialog</name>
    <message>
        <source>&amp;Every event in these recordings is labelled, so mark them as checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import the detector&apos;s output as &amp;labels, without review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files hold no events and no tags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assi&amp;gn the selected rows to:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files name no audio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files name no classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now only for the files whose format is complete by convention.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In checked time, what is not labelled counts as absent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%L2 of %L3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing here has a recording to go to.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::IndexedTask</name>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::JobProgress</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::KeyBindings</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::KeysDialog</name>
    <message>
        <source>To change a key, double-click its command and press the new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search for a command or a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New key:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No &amp;Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>De&amp;fault Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved. The key was taken from “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  or  </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::LaneCommands</name>
    <message>
        <source>&amp;Raise Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lower Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get fewer proposals of the current class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get more proposals of the current class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset &amp;Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the model&apos;s own threshold for the current class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ompact Lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the lanes lower, so that more of them fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide &amp;Empty Lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the classes that have no event or proposal in this recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The threshold of “%1” is %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::LanesView</name>
    <message>
        <source>Class lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No classes yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a class for each kind of sound that you want to label. Then drag in its lane to draw an event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold %L1. Drag it up or down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open proposal, confidence %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewed proposal, confidence %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::LearningCurveDialog</name>
    <message>
        <source>Validation F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes of labelled audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1 (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does more labelling still help? Models are being trained on growing parts of your labels to find out.

That takes minutes, and you can go on labelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning Curve – Earmark</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::Legend</name>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person has labelled this sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sound of this class is labelled here. The rest counts as absent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has looked for this class here, so training leaves it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model hears this class here. Accept it or reject it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A proposal in time that is labelled or checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How sure the model is. It proposes what rises above the dotted threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticky: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag in a lane to draw an event</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::LossCurvesPage</name>
    <message>
        <source>&amp;Logarithmic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overlay these runs:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::MapPage</name>
    <message>
        <source>&amp;Layer:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perple&amp;xity:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label: %1. Model finds: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::MergeDialog</name>
    <message>
        <source>Two names for the &amp;same sound: time stays checked if either was looked for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Different sounds: time stays checked only if both were looked for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In all recordings, give the events and tags of “%1” to:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::MistakesPage</name>
    <message>
        <source>&amp;Class:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst false alarms</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ModelChooser</name>
    <message>
        <source>No model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (active)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other File…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ModelPage</name>
    <message>
        <source>The model lacks %1 of the project&apos;s %2 classes, so their events count as missed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its scores did not stay in the cache folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::NetworkPage</name>
    <message>
        <source>&amp;Figure:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::NewRunPage</name>
    <message>
        <source>Settings (*.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Load Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;ave Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Co&amp;mmand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview Scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to &amp;Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loaded %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::NudgeCommands</name>
    <message>
        <source>Nudge Start Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge Start Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge End Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge End Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, Large Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the selected events by ten pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the selected events by one pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept and Nudge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted %L1 with a changed edge.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::OverviewStrip</name>
    <message>
        <source>Overview of the recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole recording. Click or drag to move the view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::PassageQueue</name>
    <message>
        <source>Review &amp;Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review the passages that teach a model most, or hear the current one again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Finish Passage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say that every sound in the passage is labelled, and go to the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;kip Passage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the passage unchecked, and go to the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip Passage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check Finished Passages for &amp;New Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as Checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say that the finished passages hold no unlabelled sound of a class that was added since</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave the Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop reviewing passages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picking passages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish Passage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no class yet, so the passage is checked for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished the passage: it is checked for all classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished the passage. Proposals that stay open, and teach nothing: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check for New Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished passages that are now checked for the newer classes too: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::PlaceList</name>
    <message>
        <source>There are none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2). Click one, or press Enter, to open and play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in all classes, the worst first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places of “%1”, the worst first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::PlaceTable</name>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::PlanePage</name>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O&amp;utputs:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour &amp;by:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::PlaybackCommands</name>
    <message>
        <source>Play the selection, or from the cursor; or stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play &amp;Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the selected event, or else the one at or after the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Only the &amp;Band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play only the frequencies of the selected box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the &amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the time that is in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat what is played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play more slowly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Normal Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play at the speed of the recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep Pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the speed without changing the pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lou&amp;der</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the playback gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the playback gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal &amp;Gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play at the level of the recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no event at or after the cursor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This band is too high to hear. Play it more slowly, with Keep Pitch off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This band is too low to hear. Play it faster, with Keep Pitch off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::PlaybackSettings</name>
    <message>
        <source>Playback speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback gain; click for 0 dB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+%L1 dB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 dB</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::PredictionLoader</name>
    <message>
        <source>Detection was cancelled. It starts again when you come back to this recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has changed on disk.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ProbeControls</name>
    <message>
        <source>Leave out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rarest class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What becomes of a frame in which several classes are labelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Classes:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O&amp;verlaps:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Frames:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2, and no event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No class is chosen, so there are no frames to show.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ProjectWindow</name>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROC and Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PSDS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two Annotators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward and Backward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t-SNE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradients and Filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second &amp;Window on This Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Demo Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Recordings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add and &amp;Tag by Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import Labels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a Folder of La&amp;bels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Labels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the &amp;Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Model with These Thresholds…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Runs and Models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Analyse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use a Model File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Earmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earmark %1 finds overlapping sound events in recordings.

It is free software under the GNU General Public License, version 3 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Earmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubted Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revie&amp;w</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;Similar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Grid of Proposals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the Gr&amp;id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning &amp;Curve…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select one sound first: an event that is not a point, a proposal, or a range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Locate Missing Audio…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – Earmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing Was Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pseudo-labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every edit is saved at once in %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::PsdsPage</name>
    <message>
        <source>Errors at the present thresholds, the worst first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::PseudoLabelModel</name>
    <message>
        <source>(not in this project)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::PseudoLabelPanel</name>
    <message>
        <source>No pseudo-labels.
Only the weak recipe makes them, from unlabelled audio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no model yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guesses of “%1”, not labels. Double-click one to hear it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All classes (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pseudo-labels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::QueuePanel</name>
    <message>
        <source>Passages finished: %L1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picking: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add recordings first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 picks the passages that will teach a model most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the passages that will teach a model most…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2 tries again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No passage is left: all audio outside the validation and test splits is checked or skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished before the newest class: %L1. Are they free of it?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::QuickUpdate</name>
    <message>
        <source>&amp;Quick Update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;vert the Update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach the model your corrections in a few seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quick update improves a model, so train one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updating the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The update was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is again as it was before the update.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updated the model in %1 s; %2 takes that back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::RecordingList</name>
    <message>
        <source>No recordings to show.
Drop audio files or folders here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by name, split or group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the &amp;Training Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the &amp;Validation Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the Te&amp;st Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set &amp;Group…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove from Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings of one group, such as a site, share a split.
Group (empty for none):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the selected recordings (%1) and their events (%2) from the project?
The audio files stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Recordings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::RecordingModel</name>
    <message>
        <source>%1 (missing)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models learn from train, are tuned on validation, and are scored on test.
Training gives each newly labelled recording a split, which then stays.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ReportTableView</name>
    <message>
        <source>Copy Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A click sorts, as does Ctrl+S in a column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ReviewCommands</name>
    <message>
        <source>&amp;Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make events of the selected proposals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say that the selected proposals are wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Proposal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next open proposal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Proposal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the previous open proposal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted %L1 as “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No proposal is open in this passage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No proposal is open in this recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposals still open in this passage: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposals still open in this recording: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::RunCheck</name>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 tag on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tags on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 steps)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stages: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlabelled audio: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimated time: up to %1 on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each class&apos;s labels, and the time where it is known to be present / absent (m:ss):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the labels and timing the network…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the labels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no classes yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check could not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run cannot start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
(not learned)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check found nothing wrong.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::RunDetails</name>
    <message>
        <source>Its messages and settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a run to see its curves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model has no curves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has no model yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is that of step %1 of the last stage shown, trained on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pseudo-labels: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings:
%1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::RunListModel</name>
    <message>
        <source>Stopping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, transfer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segment F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tagging F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model whose predictions the window shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In percent, over 50 ms segments, on validation as it was labelled at the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In percent, over whole clips, on validation as it was labelled at the time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::RunsPage</name>
    <message>
        <source>No runs yet. Start one under New Run, or add a model file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set &amp;Active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;use Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anal&amp;yse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pseudo-labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Model &amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare Recipes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Model File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is the active model. Set another one active first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove “%1”, which has not started, and delete its settings file?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete “%1” with its model, settings and checkpoint? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has started meanwhile, and was not deleted.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ScenePreview</name>
    <message>
        <source>Events lie %1 to %2 dB over a background.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events lie %1 to %2 dB over generated noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes: %1. Sounds: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no background.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading sounds…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;revious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synthetic Scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sa&amp;ve to a Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenes &amp;to save:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenes saved: %1. Labels: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::SceneView</name>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ScoresPage</name>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Se&amp;gments:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::SettingEditor</name>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::SettingsForm</name>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synthetic scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project&apos;s events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Folder with a Folder for Each Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backgrounds:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Folder of Backgrounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above them (dB):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as -3:15</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;view Scenes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pretrained encoder:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Folder of a Whisper Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample rate:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>22.05 kHz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>44.1 kHz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipe:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong: from events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak: three stages from tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tagging: the first of those</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Augmentation:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as mixing, unlabelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps a stage:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch size:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median filter (s):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre-train on synthetic scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps on scenes:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfer from:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze the transferred layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU (CUDA)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apple GPU (MPS)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always compute in float32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Details (%1 changed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These settings match no preset.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::SourceModel</name>
    <message>
        <source>%1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model finds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the event&apos;s frames in the plot are selected</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::SourcePanel</name>
    <message>
        <source>Hear &amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rel&amp;abel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events behind the selected frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag around some points to list the events behind them. Points that lie in another class&apos;s cluster are often labelling mistakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Disa&amp;greements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the frames in which the model finds another class than the label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticked &amp;events become:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To relabel events, choose their new class and tick them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No event is ticked, so nothing would change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>others (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will become %2. Only the class changes, and one undo takes it all back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correcting test labels only where a model objects flatters that model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relabel Events</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::SpectrogramView</name>
    <message>
        <source>Spectrogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This recording cannot be shown or played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the audio…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::SplitStrip</name>
    <message>
        <source>Models learn only from the train blocks. Blank time gets its split when you label it and train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::TimeRuler</name>
    <message>
        <source>Time ruler</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::TimelinePanel</name>
    <message>
        <source>No recordings yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add audio files or a folder to the project to start labelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recording is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one in the list of recordings.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::TimelineState</name>
    <message>
        <source>its sample rate has changed since it was added</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::TrainingDialog</name>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Runs and Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage %1 of %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is saving its best model and a checkpoint…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can close this dialog and go on labelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued after it: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop N&amp;ow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>St&amp;op and Keep Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the run at once. It can go on from its last checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run can be resumed later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model is still training. Stop it and close? It can be resumed later, and queued runs are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Now</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::TwoModelsPage</name>
    <message>
        <source>Errors of only one model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare &amp;with:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;core:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Se&amp;gments:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a second model above, to see both on the same audio.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::ViewCommands</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show 30 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to &amp;Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to the selection, and to its band if it has one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom In on F&amp;requency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a narrower band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Out on Fre&amp;quency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a wider band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Higher Frequencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the view to higher frequencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lower Frequencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the view to lower frequencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;All Frequencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all frequencies</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::WaveformView</name>
    <message>
        <source>Waveform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>earmark::WelcomeWindow</name>
    <message>
        <source>Earmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label a little, train a model, correct what it proposes, and train again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the &amp;Demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go round the whole loop in a few minutes, on synthetic sounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recordings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start labelling your own audio. Every edit is saved at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;Project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on where you or someone else left off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where the project is kept, then add files or folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent projects (double-click to open)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
