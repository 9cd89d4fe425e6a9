"""The timeline, the Steps panel, and searches that do not end."""

from driver import PATIENCE, WindowTest, until

ENDLESS = "S" + "." * 11 + "\n" + ("." * 12 + "\n") * 10 + "." * 11 + "G\n"


class Replay(WindowTest):
    def test_stepping_scrubbing_and_playing(self):
        app = self.start()
        app.see("30 moves, shortest", "46 moves, 16 more", "93 / 93")
        app.focus("Gridwalk$")
        app.act("page", "'steps'")
        app.keys("Home", "period")
        app.see("1 / 93", "Enters row 1, column 1", "→ (1, 2)  queued", "Queue · 2", "Stack · 1")
        app.keys("bracketright")
        app.see("3 / 93")
        app.keys("comma")
        app.see("2 / 93", "Enters row 1, column 2")

        app.act("focused-pane", "2")
        app.act("seek", "int64 7")
        app.see("Enters row 1, column 7")
        app.keys("period")
        app.see("Backs out to row 1, column 6")

        slider = app.find("Timeline")
        app.drag(app.point(slider, 0.3), app.point(slider, 0.5))
        until(lambda: 55 < slider.queryValue().currentValue < 68, "the middle of the timeline")
        app.see("Ended at step 51")
        app.keys("Home", "Page_Down")
        app.see("\n1 / 93")
        app.act("speed", "-1")
        app.keys("space")
        app.see("93 / 93")
        self.assertFalse(app.state("play"))

    def test_hide_answer_keeps_an_edit_at_the_first_step(self):
        app = self.start()
        app.act("hide-answer")
        app.act("clear")
        app.see("Answer Hidden", "Step 0")
        self.assertFalse(app.enabled("copy-path"))
        app.act("last-step")
        app.see("22 moves, shortest")

    def test_an_endless_search_stops_runs_again_and_lets_the_window_close(self):
        app = self.start(self.write("endless.txt", ENDLESS))
        app.see("endless.txt")
        app.act("algorithm-2", "'backtrack'")
        app.see("22 moves, shortest", "best so far")
        until(lambda: app.enabled("stop"), "Stop")
        app.act("stop")
        app.see("Stopped, ")
        app.press("Run Again")
        app.see("best so far")
        app.focus("Gridwalk$")
        app.keys("ctrl+w")
        self.assertEqual(app.process.wait(PATIENCE), 0)

    def test_every_example_is_solved(self):
        app = self.start()
        for name, answer in {
            "shortest-path": "16 moves, shortest",
            "backtracking": "paths",
            "knight": "81 cells reached",
            "enclosed": "3 enclosed regions",
            "many-starts": "123 cells reached",
            "costs": "18 moves, cost 18, cheapest",
        }.items():
            app.act("example", repr(name))
            app.see(answer)
