package cli

func show(con Console, args []string) error {
	flags := newFlags()
	players := flags.Bool("players", false, "")
	path, err := oneFile(flags, args)
	if err != nil {
		return err
	}
	campaign, err := con.readCampaign(path)
	if err != nil {
		return err
	}
	text, err := campaign.Show(*players)
	if err != nil {
		return err
	}
	return con.print(text)
}
