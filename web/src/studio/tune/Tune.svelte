<p>Tune</p>
